/** Simulates a club of ten, and prints the share of visits that get a match. The server's own rules decide pairing and calls. */
import { createSeededRandom, DEFAULT_OPTIONS } from '@evr/game';
import { isSubscribedAt, isWithinCap } from '../../packages/server/src/features/calls/policy.ts';
import { isSeatCompatible } from '../../packages/server/src/features/pairing/pool.ts';

const MINUTE_MS = 60_000;
const DAY_COUNT = 365;

// Assumed behaviour. None of it has been measured with people.
const MEMBER_COUNT = 10;
const VISITS_PER_DAY = 3;
/** Half of the visits are from 18:00 to 22:00, and the others from 8:00 to 18:00. */
const getVisitProbability = (hour: number): number =>
  hour < 8 || hour >= 22 ? 0 : VISITS_PER_DAY / 2 / ((hour < 18 ? 10 : 4) * 60);
const WAIT_MINUTES = 5;
const MATCH_MINUTES = 12;
/** The probability that a visitor takes a listed offer, instead of making their own. */
const TAKE_PROBABILITY = 0.7;
const CALL_ANSWER_PROBABILITY = 0.25;
const MAX_ANSWER_MINUTES = 8;
const TERMS = [
  { rated: false, clock: 'steady', targetVp: 3 },
  { rated: false, clock: 'quick', targetVp: 7 },
] as const;

interface Scenario {
  /** Whether searches are listed, and are paired with open seats. */
  hasOnePool: boolean;
  /** The number of members who ask to be called every evening. */
  subscriberCount: number;
}

interface Offer {
  member: number;
  isSearch: boolean;
  terms: (typeof TERMS)[number];
  endsAt: number;
}

function createUniformRandom(seed: number): () => number {
  const getUint32 = createSeededRandom(seed);
  return () => getUint32() / 2 ** 32;
}

function simulateClub({ hasOnePool, subscriberCount }: Scenario): {
  matchedShare: number;
  callsPerDay: number;
} {
  // A separate stream, so that every scenario has the same arrivals.
  const [arrivalRandom, random] = [createUniformRandom(1), createUniformRandom(2)];
  const members = Array.from({ length: MEMBER_COUNT }, () => ({
    busyUntil: 0,
    answersAt: -1,
    calls: [] as { at: number; caller_id: string }[],
  }));
  let offers: Offer[] = [];
  let [visitCount, matchedCount] = [0, 0];

  function startMatch(offer: Offer, member: number, minute: number): void {
    offers = offers.filter((other) => other !== offer);
    members.forEach((each, index) => {
      if (index === member || index === offer.member) each.busyUntil = minute + MATCH_MINUTES;
    });
    matchedCount++;
  }

  function isPaired(first: Offer, second: Offer): boolean {
    const canMeet = hasOnePool || (first.isSearch && second.isSearch);
    return canMeet && isSeatCompatible({ ...DEFAULT_OPTIONS, ...first.terms }, second.terms);
  }

  function handleVisit(member: number, minute: number): void {
    visitCount++;
    const terms = TERMS[random() < 0.5 ? 0 : 1];
    const own = { member, terms, isSearch: random() < 0.5, endsAt: minute + WAIT_MINUTES };
    const listed = offers.find(({ isSearch }) => hasOnePool || !isSearch);
    const taken = (random() < TAKE_PROBABILITY && listed) || offers.find((offer) => isPaired(offer, own));
    if (!taken) return void offers.push(own);
    startMatch(taken, member, minute);
    matchedCount++;
  }

  for (let minute = 0; minute < DAY_COUNT * 24 * 60; minute++) {
    const now = minute * MINUTE_MS;
    offers = offers.filter(({ endsAt }) => endsAt > minute);
    for (const [index, member] of members.entries()) {
      const isArriving = arrivalRandom() < getVisitProbability(Math.floor(minute / 60) % 24);
      if (member.busyUntil > minute || offers.some((offer) => offer.member === index)) continue;
      const [offer] = offers;
      if (isArriving) handleVisit(index, minute);
      // An answer to a call is not counted as a visit.
      else if (offer && member.answersAt === minute) startMatch(offer, index, minute);
      else if (offer && index < subscriberCount) {
        const callerId = String(offer.member);
        const subscription = { until: 0, evenings: '1234567', time_zone: 'UTC' };
        if (!isSubscribedAt(subscription, now) || !isWithinCap(member.calls, callerId, now)) continue;
        member.calls.push({ at: now, caller_id: callerId });
        if (random() < CALL_ANSWER_PROBABILITY)
          member.answersAt = minute + Math.ceil(random() * MAX_ANSWER_MINUTES);
      }
    }
  }
  const callCount = members.flatMap(({ calls }) => calls).length;
  return {
    matchedShare: matchedCount / visitCount,
    callsPerDay: callCount / DAY_COUNT / (subscriberCount || 1),
  };
}

const SCENARIOS: Record<string, Scenario> = {
  'searches and seats apart': { hasOnePool: false, subscriberCount: 0 },
  'one pool': { hasOnePool: true, subscriberCount: 0 },
  'one pool, 5 members called': { hasOnePool: true, subscriberCount: 5 },
  'one pool, 10 members called': { hasOnePool: true, subscriberCount: 10 },
};

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const { matchedShare, callsPerDay } = simulateClub(scenario);
  console.log(
    `${name}: ${(100 * matchedShare).toFixed(1)}% of visits, ${callsPerDay.toFixed(1)} calls a day each`,
  );
}
