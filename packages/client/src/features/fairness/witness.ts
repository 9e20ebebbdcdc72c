/** Records what the server sends during a match, so that the replay can be verified against it. */
import { generateSeed, type GameEvent, type Side } from '@evr/game';
import { computeDigest, type Match, type WitnessNote, type Witness } from '@evr/protocol';
import { loadWitness, saveWitness } from './witness-store.ts';

/** Far above the longest match. It only bounds the storage that a malicious server can consume. */
const MAX_SIGHTINGS = 4000;

const getSightingKey = ({ of, version, viewer, digest }: WitnessNote): string =>
  `${of} ${version} ${viewer} ${digest}`;

/** Conflicting digests for one version are both stored, so that one of them fails verification. */
function recordSightings(matchId: string, witness: Witness, sightings: readonly WitnessNote[]): void {
  const all = new Map(
    [...(witness.sightings ?? []), ...sightings].map((item) => [getSightingKey(item), item]),
  );
  saveWitness(matchId, { ...witness, sightings: [...all.values()].slice(0, MAX_SIGHTINGS) });
}

/** Records the first commitment and each full view. Ignores a finished match, whose data proves nothing. */
export function recordMatchSnapshot({ id, status, commitment, version, you, view }: Match): void {
  if (status === 'finished') return;
  const viewer = you ?? 'spectator';
  const sightings: WitnessNote[] = view ? [{ of: 'view', version, viewer, digest: computeDigest(view) }] : [];
  recordSightings(id, { commitment, ...loadWitness(id) }, sightings);
}

export function recordEvents(
  matchId: string,
  viewer: Side | 'spectator',
  entries: readonly { version: number; events: readonly GameEvent[] }[],
): void {
  const witness = loadWitness(matchId);
  if (!witness) return;
  const sightings = entries
    .filter(({ events }) => events.length > 0)
    .map(({ version, events }): WitnessNote => ({
      of: 'events',
      version,
      viewer,
      digest: computeDigest(events),
    }));
  recordSightings(matchId, witness, sightings);
}

/** Returns the entropy to send with the character pick. A retry or a second tab gets the same value. */
export function getOrCreateEntropy(matchId: string, side: Side): string {
  const witness = loadWitness(matchId);
  const entropy = witness?.entropy?.[side] ?? generateSeed();
  saveWitness(matchId, { ...witness, entropy: { ...witness?.entropy, [side]: entropy } });
  return entropy;
}
