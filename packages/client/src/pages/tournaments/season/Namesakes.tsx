import { getUsernameKey, type Season, type SeasonStanding } from '@evr/protocol';
import { useState, type ReactNode } from 'react';
import { callApi } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { Confirm } from '../../../shell/forms/Confirm.tsx';

interface Merge {
  name: string;
  user: string;
  into: string;
}

/** Finds the guests who share a name with another row, and never played on the same evening. */
function listMerges(standings: readonly SeasonStanding[]): Merge[] {
  const rowsByName = new Map<string, SeasonStanding[]>();
  for (const row of standings.filter(({ user }) => user.kind !== 'deleted')) {
    const key = getUsernameKey(row.user.name);
    rowsByName.set(key, [...(rowsByName.get(key) ?? []), row]);
  }
  const getLastIndex = ({ results }: SeasonStanding): number => results.findLastIndex(Boolean);
  return [...rowsByName.values()].flatMap((rows) => {
    // An account is kept, or else the most recent device.
    const [target, ...others] = rows.toSorted(
      (a, b) =>
        Number(a.user.kind === 'guest') - Number(b.user.kind === 'guest') ||
        getLastIndex(b) - getLastIndex(a),
    );
    const source = others.find(
      ({ user, results }) =>
        user.kind === 'guest' && results.every((result, index) => !result || !target?.results[index]),
    );
    return target && source ? { name: target.user.name, user: source.user.id, into: target.user.id } : [];
  });
}

/** Offers an organiser to merge the two rows of a guest who came back with another device. */
export function Namesakes({ season }: { season: Season }): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState<Merge>();
  return (
    <>
      {listMerges(season.standings).map((merge) => (
        <button key={merge.user} className="button" onClick={() => setChosen(merge)}>
          {t('season.merge.ask', { name: merge.name })}
        </button>
      ))}
      {chosen && (
        <Confirm
          title={t('season.merge')}
          text={t('season.merge.warning', { name: chosen.name })}
          onConfirm={() =>
            callApi('POST /seasons/:id/merges', {
              params: { id: season.id },
              body: { user: chosen.user, into: chosen.into },
            })
          }
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
