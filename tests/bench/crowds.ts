/** Loads on the big site that are more than one request: idle pages, a crowd, exports, a deletion and a backup. */
import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { PASSWORD } from '../../packages/server/src/testing/accounts.ts';
import { printTable, roundSignificant } from '../../tools/bench/statistics.ts';
import { callClient, measureCpu } from './meter.ts';
import { startSite } from './site.ts';

const PAGE_COUNT = 1_000;
const VIEWER_COUNT = 300;
const IDLE_SECONDS = 15;
const CLI = path.resolve(import.meta.dirname, '../../packages/server/src/cli/main.ts');

/** What an idle page requests: `polls` in seconds by path, and `reads` after each `onlineChange`. */
const IDLE_POLLS = { '/me/inbox': 300, '/site': 300 };
const PAGES = {
  People: { reads: ['/online', '/me/friends'], referenceSeconds: 15 },
  home: { reads: ['/online/count'], referenceSeconds: 30, followsLobby: true },
};

/** Compares each page with a reference that polls for the same data. */
export async function runIdleBenchmark(postgres) {
  const site = await startSite('big', postgres);
  const { url } = site.node;
  const tokens = [];
  for (let number = 1; number <= PAGE_COUNT; number++)
    tokens.push((await site.signIn(`user${number}`)).token);
  // The first follower makes the server read all online users, and their arrival is a change too.
  const firstFollower = await site.node.nobody.connect();
  await firstFollower.ask('online', { follow: true });
  await callClient('openSockets', url, tokens);
  await sleep(3_000);
  const rows = {};
  for (const [name, { reads, referenceSeconds, followsLobby = false }] of Object.entries(PAGES)) {
    async function measurePercent(polls, follow) {
      await callClient('sendMessage', 'online', { follow });

      const { cpuMs } = await measureCpu(() => callClient('runIdlePages', url, IDLE_SECONDS, polls, reads));
      return cpuMs / IDLE_SECONDS / 10;
    }
    await callClient('sendMessage', 'lobby', { follow: followsLobby });
    const referencePolls = Object.fromEntries(reads.map((each) => [each, referenceSeconds]));
    const polling = await measurePercent({ '/me/inbox': 60, '/site': 60, ...referencePolls }, false);
    const following = await measurePercent(IDLE_POLLS, true);
    const timer = setInterval(() => site.node.context.bus.publishLocal('user', 'nobody'), 1_000);
    const changing = await measurePercent(IDLE_POLLS, true).finally(() => clearInterval(timer));
    rows[name] = {
      'polling, % of a core': roundSignificant(polling),
      'following, % of a core': roundSignificant(following),
      ratio: roundSignificant(following / polling),
      'with constant changes, %': roundSignificant(changing),
    };
  }
  printTable(`${PAGE_COUNT} idle pages, main-thread CPU`, rows);
  firstFollower.close();
  await callClient('closeSockets');
  await site.stop();
}

export async function runCrowdsBenchmark(postgres) {
  const site = await startSite('big', postgres);
  const { node } = site;
  const rows = {};
  async function measureLoad(name, runLoad) {
    await callClient('startMoving', node.url);
    const { cpuMs, blockMs } = await measureCpu(runLoad);
    const { slowestMs } = await callClient('stopMoving');
    rows[name] = {
      'CPU, ms': roundSignificant(cpuMs),
      'block, ms': roundSignificant(blockMs),
      'slowest move, ms': roundSignificant(slowestMs),
    };
  }
  const { token } = await site.signIn();
  const sendAsHeavyUser = (method, route, body = undefined) =>
    callClient('sendExpectingSuccess', { url: node.url, token }, method, route, body);

  await measureLoad('warm-up', () => sleep(3_000));
  await measureLoad('nothing, for 5 s', () => sleep(5_000));
  await callClient('openSockets', node.url, Array(VIEWER_COUNT).fill(undefined));
  await measureLoad(`${VIEWER_COUNT} viewers open the featured match`, () =>
    callClient('watchFeatured', node.url),
  );
  await callClient('closeSockets');
  await measureLoad("the heavy user's export", () => sendAsHeavyUser('GET', '/me/data'));
  const env = { DATA_DIR: node.dataDir, DATABASE_URL: node.context.config.databaseUrl ?? '' };
  await measureLoad('a backup', () => promisify(execFile)(process.execPath, [CLI, 'backup-if-due'], { env }));
  await measureLoad("the heavy user's deletion", () =>
    sendAsHeavyUser('POST', '/me/deletion', { password: PASSWORD }),
  );
  delete rows['warm-up'];
  printTable('While two players move. Only the slowest move is wall time', rows);
  await site.stop();
}
