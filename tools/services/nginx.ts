import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createCertificate, type Certificate } from './certificate.ts';
import { Daemon, findProgram } from './daemon.ts';

export const findNginx = (): string | undefined => findProgram('nginx', ['/usr/sbin']);

interface Proxy {
  certificate: Certificate;
  /** Returns the error log and the access log. */
  logs(): string;
  remove(): Promise<void>;
}

/**
 * Starts nginx with `main` and `templates`, substituting `names` as the nginx image does. Only the user and paths are
 * changed. It runs one worker, so that per-worker limits are exercised.
 */
export async function startNginx(
  main: string,
  templates: string[],
  names: Record<string, string>,
): Promise<Proxy> {
  const command = findNginx();
  if (!command) throw new Error('nginx is not installed.');
  const directory = mkdtempSync(path.join(tmpdir(), 'evr-nginx-'));
  // Started by root, its workers run as another user.
  chmodSync(directory, 0o755);
  const certificate = createCertificate(directory);
  const values: Record<string, string> = { ...names, CERTIFICATES: directory };
  const sites = templates.join('\n').replace(/\$\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
  const tempPathDirectives = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const whole = main
    .replace('user nginx;', 'daemon off; pid nginx.pid; error_log stderr notice;')
    .replace('worker_processes auto;', '')
    .replace('include /etc/nginx/conf.d/*.conf;', () => [...tempPathDirectives, sites].join('\n'))
    .replaceAll('/var/log/nginx', directory);
  writeFileSync(path.join(directory, 'nginx.conf'), whole);
  const daemon = new Daemon({
    command,
    args: ['-p', directory, '-c', 'nginx.conf', '-e', 'stderr'],
    ready: /start worker process \d/,
    crash: 'SIGTERM',
  });
  await daemon.start();
  return {
    certificate,
    logs: () => daemon.output + readFileSync(path.join(directory, 'access.log'), 'utf8'),
    async remove() {
      await daemon.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
