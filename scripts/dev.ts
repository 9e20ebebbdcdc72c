// Vite serves the client and proxies the API to a server that runs from source and restarts on a change.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { VITE_CONFIG } from './bundles.ts';
import { resolveFromRoot } from './incremental.ts';
import { ensureInstalled } from './install.ts';

await ensureInstalled();
const vite = await import('vite');

const port = Number(process.env.PORT ?? 8000);
const target = `http://127.0.0.1:${port + 1}`;

const server = spawn(
  process.execPath,
  ['--watch', '--watch-preserve-output', resolveFromRoot('packages/server/src/cli/main.ts')],
  {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, PORT: String(port + 1), HOST: '127.0.0.1' },
  },
);
// The server's start line names the internal port, which serves no pages.
createInterface(server.stdout).on('line', (line) => line.includes('ready at') || console.log(line));
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const proxy = { '/api': { target }, '/socket.io': { target, ws: true } };
const client = await vite.createServer({
  configFile: VITE_CONFIG,
  server: { port, strictPort: true, proxy },
});
await client.listen();
client.printUrls();
