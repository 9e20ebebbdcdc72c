/** The build that the `phone` benchmark compares with: `BENCH_RELEASE`, or the last release built from git. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';

const LAST_RELEASE = 'afa57b3';
const ROOT = path.resolve(import.meta.dirname, '../..');

export const BASELINE = process.env.BENCH_RELEASE || LAST_RELEASE;

const isBuilt = (checkout: string): boolean =>
  ['dist/cli.js', 'dist/client/index.html'].every((file) => existsSync(path.join(checkout, file)));

function buildLastRelease(checkout: string): void {
  console.error(
    `Building ${LAST_RELEASE} in ${checkout}. Its SQLite driver needs a C++ compiler and Python.`,
  );
  rmSync(checkout, { recursive: true, force: true });
  mkdirSync(checkout, { recursive: true });
  const archive = execFileSync('git', ['archive', LAST_RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-xf', '-'], { cwd: checkout, input: archive });
  execFileSync('npm', ['ci', '--prefer-offline', '--no-audit', '--no-fund'], { cwd: checkout });
  execFileSync('npm', ['run', 'build'], { cwd: checkout });
}

export function getBaselineCli(): string {
  const { BENCH_RELEASE } = process.env;
  const checkout = BENCH_RELEASE || path.join(ROOT, `dist/release-${LAST_RELEASE}`);
  if (!isBuilt(checkout)) {
    if (BENCH_RELEASE)
      throw new Error(`BENCH_RELEASE=${checkout} is not built: run \`npm run build\` there.`);
    buildLastRelease(checkout);
  }
  return path.resolve(checkout, 'dist/cli.js');
}
