import type { Move, Side } from '@evr/game';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { Table, type TableProps } from '../../../table/Table.tsx';
import {
  applyMove,
  getPlayers,
  updateMatch,
  type LocalMatch,
} from '../../../features/device-matches/index.ts';
import { Ending } from '../screens/Ending.tsx';
import { Toolbar } from '../screens/Toolbar.tsx';
import { UnsavedNotice } from '../screens/UnsavedNotice.tsx';
import { Cover, RevealPrompt } from './Cover.tsx';
import {
  isRoundEnd,
  getFeedBeforeLastMove,
  getFeed,
  getPrivateViewer,
  isPublicDecision,
} from './handover.ts';
import { useOpenClash } from '../screens/OpenClashSwitch.tsx';
import { useScreen } from './useScreen.ts';

type PublicTableProps = Omit<TableProps, 'viewer' | 'view' | 'events'> & {
  match: LocalMatch;
  replaysMove: boolean;
};

/** The spectator's table. With `replaysMove`, it starts before the last move and animates that move. */
function PublicTable({ match, replaysMove, onSettled, ...table }: PublicTableProps): ReactElement {
  const [rewound, setRewound] = useState(replaysMove);
  const feed = useMemo(
    () => (rewound ? getFeedBeforeLastMove(match) : getFeed(match, { kind: 'result' })),
    [match, rewound],
  );
  return <Table {...table} {...feed} onSettled={rewound ? () => setRewound(false) : onSettled} />;
}

interface SecretsBarProps {
  side: Side;
  /** Whether the secrets are face up. */
  shown: boolean;
  onToggle: () => void;
}

/** Shows the active side in an open Clash, with a button that toggles its secrets. */
function SecretsBar({ side, shown, onToggle }: SecretsBarProps): ReactElement {
  const t = useT();
  return (
    <div className="local-turn" data-side={side}>
      <strong role="status">{t('local.cover.title', { side })}</strong>
      <button className="button button--quiet" data-hint="secrets" onClick={onToggle}>
        <Icon name={shown ? 'close' : 'eye'} />
        {t(shown ? 'local.hideSecrets' : 'local.showSecrets')}
      </button>
    </div>
  );
}

/** The table for two players on one device. */
export function HotseatTable({ match }: { match: LocalMatch }): ReactElement {
  const t = useT();
  const [openClash, setOpenClash] = useOpenClash();
  const { screen, showScreen, onSettled } = useScreen(match);
  const feed = useMemo(() => getFeed(match, screen), [match, screen]);
  const holder = getPrivateViewer(screen);
  const mover = screen.kind === 'shared' ? screen.side : holder;
  const needsPrivateScreen = screen.kind === 'shared' && !isPublicDecision(match.state, screen.side);
  const covered = screen.kind === 'cover' || screen.kind === 'gather';

  const frame = useRef<HTMLDivElement>(null);
  // The cover's button has unmounted, so focus moves to the action dock.
  useEffect(() => {
    if (document.activeElement === document.body)
      frame.current?.querySelector<HTMLElement>('[data-hint="dock"]')?.focus();
  }, [screen]);

  const toolbar = <Toolbar match={match} />;
  const table = {
    players: getPlayers(t, null),
    toolbar: covered ? null : toolbar,
    ending: <Ending match={match} />,
    onSettled,
    banner: (
      <>
        {mover && (screen.kind === 'shared' || (openClash && isPublicDecision(match.state, mover))) && (
          <SecretsBar
            side={mover}
            shown={holder !== null}
            onToggle={() => showScreen({ kind: holder ? 'shared' : 'cover', side: mover })}
          />
        )}
        <UnsavedNotice />
      </>
    ),
  };
  const handleMove = (move: Move): unknown =>
    mover && updateMatch(match.id, (current) => applyMove(current, mover, move));

  function enableOpenClash(): void {
    setOpenClash(true);
    if (screen.kind === 'cover') showScreen({ kind: 'shared', side: screen.side });
  }

  return (
    <>
      <div ref={frame} className="local-table" inert={covered}>
        {screen.kind === 'result' || screen.kind === 'moved' ? (
          <PublicTable
            key={screen.kind}
            {...table}
            match={match}
            replaysMove={screen.kind === 'moved' || isRoundEnd(match)}
            allowsForcedMoves
            bottom={screen.kind === 'moved' ? screen.side : undefined}
          />
        ) : (
          // `key` remounts the table for each viewer, so that no dialog or partial selection survives a handover.
          <Table
            key={holder ?? screen.kind}
            {...table}
            {...feed}
            allowsForcedMoves
            bottom={screen.kind === 'cover' ? screen.side : (holder ?? 'rebels')}
            onMove={mover && !needsPrivateScreen ? handleMove : undefined}
          />
        )}
      </div>
      {screen.kind === 'gather' && (
        <RevealPrompt toolbar={toolbar} onDismiss={() => showScreen({ kind: 'result' })} />
      )}
      {screen.kind === 'cover' && (
        <Cover
          match={match}
          side={screen.side}
          toolbar={toolbar}
          onDismiss={() => showScreen({ kind: 'private', side: screen.side })}
          onPlayOpenly={openClash ? undefined : enableOpenClash}
        />
      )}
    </>
  );
}
