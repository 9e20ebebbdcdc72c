import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';

export interface Certificate {
  file: string;
  keyFile: string;
  text: string;
  /** SPKI hash, for Chromium's `--ignore-certificate-errors-spki-list`. */
  keyHash: string;
}

/** Writes a self-signed certificate for 127.0.0.1 and localhost into `directory`. */
export function createCertificate(directory: string): Certificate {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1 ' +
    '-addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', request.split(' '), { cwd: directory, stdio: 'pipe' });
  const file = path.join(directory, 'fullchain.pem');
  const text = readFileSync(file, 'utf8');
  const key = new X509Certificate(text).publicKey.export({ type: 'spki', format: 'der' });
  const keyHash = createHash('sha256').update(key).digest('base64');
  return { file, keyFile: path.join(directory, 'privkey.pem'), text, keyHash };
}
