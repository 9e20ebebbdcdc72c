import { viewFor, type Side } from '@evr/game';
import { useMemo, type ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import {
  applyMove,
  getPlayers,
  getVisibleEvents,
  updateMatch,
  type LocalMatch,
} from '../../../features/device-matches/index.ts';
import { Table } from '../../../table/Table.tsx';
import { Ending } from '../screens/Ending.tsx';
import { Toolbar } from '../screens/Toolbar.tsx';
import { UnsavedNotice } from '../screens/UnsavedNotice.tsx';
import { PracticeBar, PracticeButtons, PracticeDialog } from './Practice.tsx';
import { useBot } from './useBot.ts';
import { usePractice } from './usePractice.ts';

/** A bot match from the perspective of the human player on `side`. */
export function BotTable({ match, side }: { match: LocalMatch; side: Side }): ReactElement {
  const t = useT();
  const modelStatus = useBot(match);
  const feed = useMemo(
    () => ({ view: viewFor(match.state, side), events: getVisibleEvents(match, side) }),
    [match, side],
  );
  const players = useMemo(() => getPlayers(t, match.bot), [t, match.bot]);
  const practice = usePractice(match, side);
  const running = !match.state.result;
  return (
    <>
      <Table
        {...feed}
        viewer={side}
        players={players}
        // A small phone has no room for both a tip and the practice bar.
        showsTips={!match.practice && !practice.hint}
        allowsForcedMoves
        onMove={(move) => updateMatch(match.id, (current) => applyMove(current, side, move))}
        toolbar={
          <Toolbar
            match={match}
            items={(close) => running && <PracticeButtons practice={practice} onPress={close} />}
          />
        }
        banner={
          <>
            {running && (match.practice || practice.hint) && <PracticeBar practice={practice} />}
            {modelStatus && (
              <p className="local-notice" role="status">
                {t(`local.master.${modelStatus}`)}
              </p>
            )}
            {running && match.standIn && (
              <p className="local-notice" role="status">
                {t(match.bot?.style ? 'local.standIn.noStars' : 'local.standIn')}
              </p>
            )}
            <UnsavedNotice />
          </>
        }
        ending={<Ending match={match} />}
      />
      <PracticeDialog practice={practice} />
    </>
  );
}
