import { useState, type ReactNode } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, formatDecision, isDisputed } from '../../../features/tournaments/index.ts';
import type { TournamentProps } from './command.ts';
import { ResultButtons } from './ResultButtons.tsx';

/** The organiser's list of the tables that are disputed or have no result, disputes first. */
export function ResultEntry({ tournament }: TournamentProps): ReactNode {
  const t = useT();
  const getName = createNameLookup(t, tournament);
  const [selected, setSelected] = useState<{ round: number; table: number }>();
  const [forfeit, setForfeit] = useState(false);
  const pending = tournament.pairings
    .filter((pairing) => pairing.outcome === null || isDisputed(pairing))
    .sort((a, b) => Number(isDisputed(b)) - Number(isDisputed(a)));
  const pairing = tournament.pairings.find(
    ({ round, table }) => round === selected?.round && table === selected.table,
  );
  const formatTable = ({ table, players }: { table: number; players: string[] }): string =>
    `${t('tournament.table', { table })}: ${players.map(getName).join(' – ')}`;

  function closeDialog(): void {
    setSelected(undefined);
    setForfeit(false);
  }

  if (pending.length === 0 && !pairing) return null;
  return (
    <section className="panel stack">
      <h2>{t('tournament.result.enter')}</h2>
      <ul className="result-entry">
        {pending.map((item) => (
          <li key={`${item.round}.${item.table}`}>
            <button
              className={`button ${isDisputed(item) ? 'button--primary' : ''}`}
              onClick={() => setSelected(item)}
            >
              {isDisputed(item) && <Icon name="warning" />}
              {formatTable(item)}
              {isDisputed(item) && ` (${t('tournament.outcome.disputed')})`}
            </button>
          </li>
        ))}
      </ul>
      {pairing && (
        <Dialog title={formatTable(pairing)} onClose={closeDialog}>
          {pairing.reports?.map(({ by, winner }) => (
            <p key={by}>
              {t('tournament.result.other', {
                round: pairing.round,
                name: getName(by),
                result: formatDecision(t, { outcome: winner ? 'win' : 'draw', winner }, getName),
              })}
            </p>
          ))}
          <ResultButtons tournament={tournament} pairing={pairing} forfeit={forfeit} onDone={closeDialog} />
          {pairing.outcome === null && (
            <label className="check">
              <input
                type="checkbox"
                checked={forfeit}
                onChange={(event) => setForfeit(event.target.checked)}
              />
              {t('tournament.result.forfeit')}
            </label>
          )}
        </Dialog>
      )}
    </section>
  );
}
