import type { Tournament } from '@evr/protocol';
import type { ReactNode } from 'react';
import { useLanguage, useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, formatDateTime, formatDecision } from '../../../features/tournaments/index.ts';

/** The public list of the organiser's corrections. */
export function Corrections({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const getName = createNameLookup(t, tournament);
  if (tournament.corrections.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{t('tournament.corrections')}</h2>
      {tournament.corrections.map(({ round, players, before, after, at }, index) => (
        <div key={index}>
          <strong>
            {t('tournament.meeting', { round, one: getName(players[0]), other: getName(players[1]) })}
          </strong>
          <p className="hint">
            {t('tournament.correction', {
              before: formatDecision(t, before, getName),
              after: formatDecision(t, after, getName),
              time: formatDateTime(language, at),
            })}
          </p>
        </div>
      ))}
    </section>
  );
}
