import { legalMoves, resample, createSeededRandom, viewFor } from '@evr/game';
import { WorkerLoadError } from '../../../base/browser/worker-client.ts';
import { AGAINST_BOT, playRandomMatch } from '../../../features/device-matches/testing/matches.ts';
import { BotWorkerClient, MODEL_RETRY_MS, MAX_FALLBACK_MOVES, MOVE_TIMEOUT_MS } from './bot-worker-client.ts';
import { createBotRequest } from './bot-request.ts';

const match = playRandomMatch(AGAINST_BOT).find(({ state }) => state.round === 2 && state.sides.empire.asked);
const request = createBotRequest(match, match.bot);
const moves = legalMoves(match.state, 'empire');

function createClient() {
  const api = { loadModel: jest.fn(async () => true), computeMove: jest.fn(async () => moves[0]) };
  const [terminate, onStatus] = [jest.fn(), jest.fn()];
  const client = new BotWorkerClient({ call: async (invokeApi) => invokeApi(api), terminate }, onStatus);
  async function requestMove(overrides = {}, signal = new AbortController().signal) {
    const result = client.requestMove({ ...request, ...overrides }, signal);
    await jest.runAllTimersAsync();
    return result;
  }
  return { api, terminate, onStatus, requestMove };
}

const throwError = () => Promise.reject(new Error('crashed'));

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => jest.restoreAllMocks());

test('the request contains nothing that is hidden from the bot', () => {
  const state = resample(viewFor(match.state, 'empire'), 'empire', createSeededRandom(1));
  expect(createBotRequest({ ...match, state }, match.bot)).toEqual(request);
  expect(JSON.stringify(request)).not.toContain('"secret"');
});

test.each([
  ['crashes', throwError],
  ['times out', () => new Promise(() => {})],
  ['returns an illegal move', async () => ({ type: 'use', card: 'yoda' })],
])('a worker that %s is replaced once before the fallback bot moves', async (_, computeMove) => {
  const { api, terminate, requestMove } = createClient();
  api.computeMove.mockImplementationOnce(computeMove);
  expect(await requestMove()).toEqual({ move: moves[0], isFallback: false });
  expect(terminate).toHaveBeenCalledTimes(1);

  api.computeMove.mockImplementationOnce(computeMove).mockImplementationOnce(computeMove);
  const { move, isFallback } = await requestMove();
  expect(moves).toContainEqual(move);
  expect([isFallback, terminate.mock.calls.length]).toEqual([true, 3]);
  expect(console.warn).toHaveBeenCalledTimes(1);
  expect(await requestMove()).toEqual({ move: moves[0], isFallback: false });
});

test('after MAX_FALLBACK_MOVES the bot still moves, and no longer calls the worker', async () => {
  const { api, requestMove } = createClient();
  api.computeMove.mockImplementation(throwError);
  for (let count = 0; count < 5; count++) expect(moves).toContainEqual((await requestMove()).move);
  expect(api.computeMove).toHaveBeenCalledTimes(2 * MAX_FALLBACK_MOVES);
});

test('the fallback bot never moves for a master whose model is slow or unreachable', async () => {
  const { api, onStatus, requestMove } = createClient();
  for (let count = 0; count <= MAX_FALLBACK_MOVES; count++)
    api.loadModel.mockResolvedValueOnce(false).mockRejectedValueOnce(new WorkerLoadError());
  api.loadModel.mockImplementationOnce(
    () => new Promise((resolve) => setTimeout(resolve, 3 * MOVE_TIMEOUT_MS, true)),
  );
  const startedAt = Date.now();
  expect(await requestMove({ level: 'master' })).toEqual({ move: moves[0], isFallback: false });
  expect(onStatus.mock.calls.flat()).toEqual([...Array(6).fill('unreachable'), 'loading']);
  expect(Date.now() - startedAt).toBe(6 * MODEL_RETRY_MS + 3 * MOVE_TIMEOUT_MS);
});

test('an aborted request resolves to null, and stops waiting for the model', async () => {
  const { api, requestMove } = createClient();
  expect(await requestMove({}, AbortSignal.abort())).toBeNull();
  api.loadModel.mockResolvedValue(false);
  const controller = new AbortController();
  setTimeout(() => controller.abort(), MODEL_RETRY_MS / 2);
  expect(await requestMove({ level: 'master' }, controller.signal)).toBeNull();
  expect(api.loadModel).toHaveBeenCalledTimes(1);
});
