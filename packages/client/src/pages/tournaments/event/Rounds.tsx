import { useState, type ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getRoundName, type TournamentState } from '../../../features/tournaments/index.ts';
import { Bracket } from '../board/Bracket.tsx';
import { Tables } from '../board/Tables.tsx';

/** The maximum depth of the bracket. Earlier rounds are shown as lists. */
const BRACKET_ROUNDS = 4;

/** The tables of one round, by default the current one. */
function RoundPager({ state }: { state: TournamentState }): ReactElement {
  const t = useT();
  const { tournament } = state;
  const [chosen, setChosen] = useState<number | null>(null);
  const round = chosen ?? tournament.round;

  const renderPageButton = (direction: 'previous' | 'next', to: number): ReactElement => {
    const exists = to >= 1 && to <= tournament.round;
    return (
      <button
        className="button button--quiet button--icon"
        aria-label={t(`tournament.round.${direction}`)}
        aria-disabled={!exists}
        onClick={() => exists && setChosen(to === tournament.round ? null : to)}
      >
        <Icon name={direction} />
      </button>
    );
  };

  return (
    <section className="panel stack">
      <div className="tournament-heading">
        <h2>{getRoundName(t, tournament, round)}</h2>
        {tournament.round > 1 && renderPageButton('previous', round - 1)}
        {tournament.round > 1 && renderPageButton('next', round + 1)}
      </div>
      <Tables state={state} pairings={tournament.pairings.filter((pairing) => pairing.round === round)} />
    </section>
  );
}

export function Rounds({ state }: { state: TournamentState }): ReactElement {
  const t = useT();
  const { format, round, rounds } = state.tournament;
  const knockout = format === 'knockout';
  return (
    <>
      {knockout && rounds - round < BRACKET_ROUNDS && (
        <section className="panel stack">
          <h2>{t('tournament.bracket')}</h2>
          <Bracket state={state} depth={BRACKET_ROUNDS} />
        </section>
      )}
      {(!knockout || rounds > BRACKET_ROUNDS) && <RoundPager state={state} />}
    </>
  );
}
