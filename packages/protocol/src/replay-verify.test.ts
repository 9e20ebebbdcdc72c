import { computeCommitment, eventsFor, createInitialView } from '@evr/game';
import { addSecondRules, removeSecondRules } from '../../game/src/testing/second-rules.ts';
import { parseReplay } from './replay-file.ts';
import { verifyReplay } from './replay-verify.ts';
import { computeDigest } from './replay-witness.ts';
import { recordReplay } from './testing/record-replay.ts';

const OTHER = 'ab'.repeat(32);
const replay = recordReplay(2);
const resigned = recordReplay(2, { resignAfter: 9 });

function verifyChanged(change, original = replay) {
  const file = structuredClone(original);
  change(file);
  return verifyReplay(file);
}

test('valid files pass: played out, resigned, resigned before a pick, and cancelled while open', () => {
  const cancelled = { ...replay, steps: [], result: { winner: null, reason: 'abort' } };
  const short = recordReplay(3, { options: { targetVp: 5, reshuffle: 'everyRound' } });
  for (const file of [replay, short, resigned, recordReplay(2, { resignAfter: 0 }), cancelled]) {
    expect(verifyReplay(file)).toBeNull();
  }
});

test('a changed seed fails, even with a commitment to match', () => {
  expect(verifyReplay({ ...replay, seed: OTHER })).toEqual({ cause: 'seed' });
  expect(verifyReplay({ ...replay, seed: OTHER, commitment: computeCommitment(OTHER) })?.cause).toBe(
    'events',
  );
});

test('changed entropy fails', () => {
  expect(verifyChanged((file) => (file.steps[0].entropy = OTHER))?.cause).toBe('events');
});

test('a changed move or a missing event fails at its step, wherever it is', () => {
  for (const [index, { move }] of replay.steps.entries()) {
    const other = { type: move.type === 'pass' ? 'play' : 'pass' };
    expect(verifyChanged((file) => (file.steps[index].move = other))).toMatchObject({ step: index + 1 });
    expect(verifyChanged((file) => file.steps[index].events.pop())).toEqual({
      cause: 'events',
      step: index + 1,
    });
  }
});

test('a changed result fails', () => {
  expect(verifyChanged((file) => (file.result.winner = null))).toEqual({ cause: 'result' });
  expect(verifyChanged((file) => (file.result.winner = 'empire'), resigned)).toEqual({ cause: 'result' });
});

test('an ending from outside the rules cannot award a win on points', () => {
  const setReasonToPoints = (file) => (file.result.reason = file.steps[9].events[0].result.reason = 'points');
  expect(verifyChanged(setReasonToPoints, resigned)).toEqual({ cause: 'move', step: 10 });
});

test('steps that are missing, out of order or after the end fail', () => {
  expect(verifyChanged((file) => file.steps.pop())).toEqual({ cause: 'unfinished' });
  expect(verifyReplay({ ...replay, steps: [] })).toEqual({ cause: 'unfinished' });
  expect(verifyChanged((file) => (file.steps[4].version = 0))).toEqual({ cause: 'order', step: 5 });
  const appendStep = (file) => file.steps.push({ ...file.steps[9], version: 99 });
  expect(verifyChanged(appendStep, resigned)).toEqual({ cause: 'move', step: 11 });
});

describe('in a release with a second version of the rules', () => {
  beforeEach(addSecondRules);
  afterEach(removeSecondRules);

  test('each file opens, and verifies under its own version and under no other', () => {
    const second = recordReplay(2);
    expect([replay.rulesVersion, second.rulesVersion]).toEqual([1, 2]);
    for (const file of [replay, second]) {
      expect(verifyReplay(parseReplay(file).replay)).toBeNull();
      expect(verifyReplay({ ...file, rulesVersion: 3 - file.rulesVersion })).toMatchObject({
        cause: 'events',
      });
    }
  });

  test('the previous release rejects its files', () => {
    const second = recordReplay(2);
    removeSecondRules();
    expect(verifyReplay(second)).toEqual({ cause: 'newerRules', rulesVersion: 2 });
  });
});

describe('against a witness', () => {
  const createWitnessNote = ({ version, events }) => ({
    of: 'events',
    version,
    viewer: 'rebels',
    digest: computeDigest(eventsFor(events, 'rebels')),
  });
  const firstView = {
    of: 'view',
    version: 1,
    viewer: 'rebels',
    digest: computeDigest(createInitialView(replay.options, 'rebels')),
  };
  const witness = {
    commitment: replay.commitment,
    entropy: { rebels: replay.steps.find(({ side }) => side === 'rebels').entropy },
    sightings: [firstView, ...replay.steps.map(createWitnessNote)],
  };

  test('the match that was witnessed passes', () => {
    expect(verifyReplay(replay, witness)).toBeNull();
  });

  test.each([
    [{ cause: 'commitment' }, { commitment: OTHER }],
    [{ cause: 'entropy', side: 'rebels' }, { entropy: { rebels: OTHER } }],
    [{ cause: 'shown' }, { sightings: [createWitnessNote({ ...replay.steps[5], version: 3 })] }],
    [{ cause: 'shown' }, { sightings: [{ ...firstView, version: 9 }] }],
  ])('a self-consistent file fails: %j', (failure, difference) => {
    expect(verifyReplay(replay, { ...witness, ...difference })).toEqual(failure);
  });

  test('so does the same deal with another ending', () => {
    expect(verifyReplay(resigned, witness)).toEqual({ cause: 'shown' });
  });
});
