/** Measures every HTTP operation and socket message, on a small and a big site. */
import assert from 'node:assert';
import { CONTRACTS } from '@evr/protocol';
import * as MatchRepository from '../../packages/server/src/match/repository/index.ts';
import { createModerator, createTestAccount } from '../../packages/server/src/testing/accounts.ts';
import { createTestGuest } from '../../packages/server/src/testing/client.ts';
import { computeMedian, printTable, roundSignificant } from '../../tools/bench/statistics.ts';
import { CASES, finishRound } from './cases.ts';
import { callClient, measureCpu } from './meter.ts';
import { startSite } from './site.ts';

const MAX_BLOCK_MS = 10;
const MAX_RATIO = 3;
/** Each case's first sample is a warm-up. A read is repeated without a new arrangement. */
const SAMPLE_COUNTS = { read: 10, write: 4 };
const SWISS_ROUNDS_PLAYED = 3;

/** Returns the heavy user's client. Each tournament that it creates is filled to the site's size. */
async function signInOwner(site) {
  const owner = await site.signIn();
  const post = owner.post.bind(owner);
  owner.post = async (path, body) => {
    const response = await post(path, body);
    if (path !== '/tournaments') return response;
    const entrants = Array.from({ length: site.size.swiss - 2 }, (_, index) => ({
      tournament_id: response.id,
      user_id: `user${index + 1}`,
      joined_version: 0,
      status: 'active',
    }));
    await site.db.insertInto('tournament_entrants').values(entrants).execute();
    return response;
  };
  return owner;
}

/** Returns the id of a Swiss in which the heavy user plays, with a running round after `SWISS_ROUNDS_PLAYED`. */
async function createRunningSwiss(site) {
  const { node } = site;
  const owner = await signInOwner(site);
  const settings = { name: 'Open', format: 'swiss', rounds: 5, pause: 3600, clock: 'slow' };
  const { id } = await owner.post('/tournaments', settings);
  for (const player of [owner, await createTestAccount(node)]) await player.post(`/tournaments/${id}/join`);
  await owner.post(`/tournaments/${id}/start`);
  for (let round = 0; round < SWISS_ROUNDS_PLAYED; round++) {
    await finishRound(owner, node, id);
    await owner.post(`/tournaments/${id}/next`);
  }
  await node.runJobs();
  return id;
}

/** Returns a function that reverts what a case may have done to the heavy user, and would fail a later case. */
async function saveHeavyUser({ db, heavyRow, node }, swissId) {
  const { id } = heavyRow;
  const account = await db.selectFrom('accounts').selectAll().where('user_id', '=', id).executeTakeFirst();
  const listUnfinished = () => MatchRepository.listMatchIds(db, id, ['open', 'running']);
  const keptMatchIds = new Set(await listUnfinished());
  return async function restoreHeavyUser() {
    await db.updateTable('users').set(heavyRow).where('id', '=', id).execute();
    await db.updateTable('accounts').set(account).where('user_id', '=', id).execute();
    for (const table of ['vacations', 'seeks', 'abandonments'])
      await db.deleteFrom(table).where('user_id', '=', id).execute();
    await db.deleteFrom('challenges').execute();
    await db.updateTable('tournaments').set({ status: 'cancelled' }).where('id', '!=', swissId).execute();
    await db.deleteFrom('tournament_entrants').where('tournament_id', '!=', swissId).execute();
    await db.updateTable('series').set({ stopped: 1 }).execute();
    for (const matchId of await listUnfinished())
      if (!keptMatchIds.has(matchId)) await node.context.matches.withdrawFromMatch(matchId, id);
    await node.runJobs();
  };
}

/** The heavy user if the operation accepts them. Their deletion is a benchmark of its own. */
function chooseRole({ key, statuses = {} }) {
  if (CONTRACTS[key]?.access === 'moderator') return 'moderator';
  if (key === 'POST /me/deletion') return 'other';
  return ['owner', 'other', 'guest'].find((role) => (statuses[role] ?? 200) < 400) ?? 'owner';
}

let sampleNumber = 0;

/** Creates what the case needs, and returns a function that sends its request. */
async function arrangeCase(site, testCase) {
  const { node } = site;
  const { key, arrange, statuses } = testCase;
  const role = chooseRole(testCase);
  const owner = await (key.includes('tournament') ? signInOwner(site) : site.signIn());
  const users = { role, owner, partner: await createTestAccount(node) };
  const { url, token } = await {
    owner: () => users.owner,
    other: () => createTestAccount(node),
    guest: () => createTestGuest(node.url),
    moderator: () => createModerator(node),
  }[role]();
  const isSwissRead = key.startsWith('GET /tournaments/:id');
  const request = (await arrange?.(users, node, site)) ?? {};
  if (isSwissRead) request.id = site.swissId;
  if (key === 'POST /accounts') request.body.username = `Newcomer ${++sampleNumber}`;
  await node.runJobs();
  const [method, name] = key.split(' ');
  const path = `${name.replace(/:(\w+)/g, (_, parameter) => request[parameter])}?${new URLSearchParams(request.query)}`;
  if (method === 'message') await callClient('openSockets', url, [token]);
  await node.context.presence.flush();
  return async function sendRequest() {
    const response = await (method === 'message'
      ? callClient('sendMessage', name, { match: request.id, ...request.body })
      : callClient('sendRequest', { url, token }, method, path, request.body));
    const expected = statuses?.[role] ?? CONTRACTS[key]?.status ?? 200;
    assert.equal(response.status, expected, `${key}: ${response.status} ${response.excerpt}`);
    return response;
  };
}

/** A write's sample includes the jobs that it makes due. */
async function takeSample({ node, db }, sendRequest, isRead) {
  let measurement;
  await node.withoutBackgroundWork(async () => {
    const sendAndRunJobs = async () => {
      const response = await sendRequest();
      if (!isRead) await node.runJobsWhileHeld();
      return response;
    };
    measurement = await measureCpu(sendAndRunJobs);
    // No server listens at the cases' receivers, so they are removed before anything can be delivered.
    for (const table of ['push_subscriptions', 'webhooks', 'club_webhook'])
      await db.deleteFrom(table).execute();
  });
  await callClient('closeSockets');
  return measurement;
}

/** Alternates between the sites, so that warm-up and machine noise affect both equally. */
async function measureCase(sites, testCase) {
  const isRead = testCase.key.startsWith('GET');
  const isRepeatable = isRead && !testCase.label.includes('cold cache');
  const states = sites.map((site) => ({ site, samples: [], sendRequest: undefined }));
  for (let count = 0; count < SAMPLE_COUNTS[isRead ? 'read' : 'write']; count++)
    for (const state of states) {
      if (!isRepeatable || count === 0) {
        await state.site.restoreHeavyUser();
        state.sendRequest = await arrangeCase(state.site, testCase);
      }
      state.samples.push(await takeSample(state.site, state.sendRequest, isRead));
    }
  const [small, big] = states.map(
    ({ samples }) =>
      (field) =>
        computeMedian(samples.slice(1).map((sample) => sample[field])),
  );
  return {
    'small, ms': roundSignificant(small('cpuMs')),
    'big, ms': roundSignificant(big('cpuMs')),
    'big, KB': roundSignificant(big('bytes') / 1000),
    ratio: roundSignificant(big('cpuMs') / small('cpuMs') / Math.max(1, big('bytes') / small('bytes'))),
    'block, ms': roundSignificant(big('blockMs')),
  };
}

/** `BENCH_FILTER` is a regular expression that selects cases. */
export async function runOperationsBenchmark(postgres) {
  const sites = [await startSite('small', postgres), await startSite('big', postgres)];
  for (const site of sites) {
    site.swissId = await createRunningSwiss(site);
    site.restoreHeavyUser = await saveHeavyUser(site, site.swissId);
  }
  const filter = new RegExp(process.env.BENCH_FILTER ?? '');
  const [rows, failures] = [{}, []];
  for (const testCase of CASES.filter(({ label }) => filter.test(label))) {
    try {
      rows[testCase.label] = await measureCase(sites, testCase);
      console.error(testCase.label, Object.values(rows[testCase.label]).join(' '));
    } catch (error) {
      failures.push(error);
      console.error(testCase.label, error.message);
    }
  }
  printTable('Main-thread CPU, medians', rows);
  const missed = Object.entries(rows).filter(
    ([, row]) => row['block, ms'] > MAX_BLOCK_MS || row.ratio > MAX_RATIO,
  );
  printTable(`Over ${MAX_BLOCK_MS} ms or a ratio of ${MAX_RATIO}`, Object.fromEntries(missed));
  for (const site of sites) await site.stop();
  if (failures.length > 0) throw new AggregateError(failures, 'Some cases could not be measured.');
}
