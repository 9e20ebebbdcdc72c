/** The client's session and progress code, without its components. `SimulatedDevice` runs a copy for each page load. */
import { callApi, getSession } from '../../packages/client/src/api/index.ts';
import { refreshUser, restoreSession } from '../../packages/client/src/api/identity.ts';
import { starRecords } from '../../packages/client/src/features/campaign/campaign-progress.ts';
import { finishedMatches } from '../../packages/client/src/features/device-matches/index.ts';
import { attemptAdoption, switchToGuest } from '../../packages/client/src/features/devices/index.ts';
import { flushProgress } from '../../packages/client/src/features/progress/index.ts';
import { firstAttempts, solvedLater } from '../../packages/client/src/features/puzzles/index.ts';

export { awardStars } from '../../packages/client/src/features/campaign/index.ts';
export { archiveMatch } from '../../packages/client/src/features/device-matches/index.ts';
export { registerAccount, signIn, signOut } from '../../packages/client/src/pages/accounts/sign-in.ts';
export { recordOutcome } from '../../packages/client/src/pages/puzzles/play/record-outcome.ts';
export { callApi, getSession };

/** Does what the app's hooks do on load and on reconnection: `useServerSync`, `useAdoption` and `useProgressSync`. */
export async function synchronize() {
  await (getSession() ? refreshUser() : restoreSession()).catch(() => undefined);
  await Promise.all([attemptAdoption(), flushProgress()]);
}

export async function followDeviceLink(code) {
  await switchToGuest(await callApi('POST /device-links/login', { body: { code } }));
}

/** Returns one key for each achievement that this device shows, including duplicates. */
export async function listAchievements() {
  const [attempts, retries] = [await firstAttempts.load(), await solvedLater.load()];
  const isSolved = ({ id, data }) => data.solved || retries.some((retry) => retry.id === id);
  const query = { status: 'finished', limit: 100 };
  const { matches } = getSession() ? await callApi('GET /me/matches', { query }) : { matches: [] };
  return [
    ...attempts.map(({ id }) => `attempted ${id}`),
    ...attempts.filter(isSolved).map(({ id }) => `solved ${id}`),
    ...(await starRecords.load()).map(({ id }) => `star ${id}`),
    ...(await finishedMatches.load()).map(({ id }) => `device match ${id}`),
    ...matches.map(({ id, you, result }) => `${result.winner === you ? 'won' : 'lost'} ${id}`),
  ];
}
