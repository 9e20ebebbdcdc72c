/** A test page that renders only a table, backed by the rules engine, for tests that need a specific position. */
import '../../base/design/fonts.css';
import '../../base/design/tokens.css';
import '../../base/design/base.css';
import * as game from '@evr/game';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createClashState, type Layout } from '../../../../game/src/testing/layout.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { suppressDoubleClicks } from '../../base/browser/double-click.ts';
import { createTranslator, type CompiledMessages } from '@evr/i18n';
import { writePreference } from '../../base/browser/preferences.ts';
import { currentTexts } from '../../base/i18n/useT.ts';
import { Table } from '../Table.tsx';

export interface Scene {
  /** If undefined, a new match is started. */
  layout?: Layout;
  viewer?: game.Viewer;
  /** Applied before the first render. */
  moves?: [game.Side, game.Move][];
  /** If set, the opponent makes random moves automatically. `bot` also labels it as a bot. */
  opponent?: 'person' | 'bot';
  banner?: string;
  /** Starts a match to 7 with this seed. */
  seed?: string;
  /** If false, `allowMove` is set, which disables the shortcuts. */
  hasShortcuts?: boolean;
  showsTips?: boolean;
  /** If true, `onMove` always rejects. */
  offline?: boolean;
}

suppressDoubleClicks();

const root = createRoot(document.body.appendChild(document.createElement('div')));
let scene: Scene = {};
let state: game.GameState;
let events: game.GameEvent[] = [];
let sent: game.Move[] = [];
let random = game.createSeededRandom(1);
let renderKey = 0;

const getViewer = () => scene.viewer ?? 'rebels';

function applyMove(side: game.Side, move: game.Move) {
  if (!game.findLegalMove(state, side, move)) throw new Error(`Illegal: ${JSON.stringify(move)}`);
  const next = game.apply(state, side, move);
  state = next.state;
  events = [...events, ...game.eventsFor(next.events, getViewer())];
}

function playOpponentMoves() {
  const other = getViewer() === 'empire' ? 'rebels' : 'empire';
  while (scene.opponent && state.sides[other].asked)
    applyMove(other, game.pickRandom(random, game.legalMoves(state, other)));
}

function renderTable() {
  const viewer = getViewer();
  const onMove = async (move: game.Move) => {
    sent.push(move);
    await Promise.resolve();
    if (scene.offline) throw new Error('Offline');
    harness.applyMove(viewer as game.Side, move);
  };
  const renderToolbarButton = (name: 'home' | 'menu' | 'chat') => (
    <button key={name} className="button button--quiet button--icon" aria-label={name}>
      <Icon name={name} />
    </button>
  );
  root.render(
    <main style={{ height: '100dvh' }}>
      <h1 className="visually-hidden">Table</h1>
      <Table
        key={renderKey}
        {...{ viewer, events, onMove }}
        allowMove={scene.hasShortcuts === false ? () => true : undefined}
        allowsForcedMoves
        showsTips={scene.showsTips}
        view={game.viewFor(state, viewer)}
        players={{
          empire: { name: 'A commander with a very long name', bot: scene.opponent === 'bot', extra: '9:41' },
          rebels: { name: 'Red Five', extra: '10:00' },
        }}
        toolbar={(['home', 'menu', 'chat'] as const).map(renderToolbarButton)}
        banner={scene.banner && <p style={{ minHeight: 44, padding: 4 }}>{scene.banner}</p>}
        ending={['Rematch', 'Replay', 'Verified'].map((label) => (
          <button key={label} className="button">
            {label}
          </button>
        ))}
      />
    </main>,
  );
}

const harness = {
  setLanguage: (language: string, messages: CompiledMessages) =>
    currentTexts.set({ language, t: createTranslator(language, messages) }),
  showScene(next: Scene) {
    [scene, events, sent, random] = [next, [], [], game.createSeededRandom(1)];
    state = next.layout
      ? createClashState(next.layout)
      : game.createInitialState({ ...game.DEFAULT_OPTIONS, targetVp: next.seed ? 7 : 5 }, next.seed ?? 'ab');
    for (const [side, move] of next.moves ?? []) applyMove(side, move);
    playOpponentMoves();
    renderKey++;
    flushSync(renderTable);
  },
  applyMove(side: game.Side, move: game.Move) {
    applyMove(side, move);
    playOpponentMoves();
    flushSync(renderTable);
  },
  writePreference,
  getSentMoves: () => sent,
};

export type Harness = typeof harness;
Object.assign(window, { harness });
