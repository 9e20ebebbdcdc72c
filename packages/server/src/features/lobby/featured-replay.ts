import * as MatchRepository from '../../match/repository/index.ts';
import type { Database } from '../../platform/storage/storage.ts';

const MAX_CANDIDATES = 20;

/** Among recent public matches that were won on points, prefers two people, then the closest score, then the newest. */
export async function findFeaturedReplay(db: Database): Promise<string | null> {
  const [best] = (await MatchRepository.listFinishedPublic(db, MAX_CANDIDATES))
    .flatMap(({ id, settings, snapshot }) => {
      if (snapshot?.state?.result?.reason !== 'points') return [];
      const { empire, rebels } = snapshot.state.sides;
      return { id, people: Number(settings.opponent === 'human'), margin: Math.abs(empire.vp - rebels.vp) };
    })
    .sort((a, b) => b.people - a.people || a.margin - b.margin);
  return best?.id ?? null;
}
