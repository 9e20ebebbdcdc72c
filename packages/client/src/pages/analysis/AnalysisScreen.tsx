import { eventsFor, getWaitingSides, mapSides, viewFor, type Side } from '@evr/game';
import type { AnalysisOrigin } from '@evr/protocol';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { getSideName } from '../../base/cards/names.ts';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { addAction, getNode, type BoardAction, type Study } from '../../features/analysis/index.ts';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { Table } from '../../table/Table.tsx';
import { AnalysisControls } from './AnalysisControls.tsx';
import { ChanceButton } from './panel/ChanceButton.tsx';
import { EnginePanel } from './panel/EnginePanel.tsx';
import { SecretsPanel } from './panel/SecretsPanel.tsx';
import { useEvaluation } from './panel/useEvaluation.ts';
import { VariationsPanel } from './panel/VariationsPanel.tsx';
import './analysis.css';

const TABS = ['moves', 'secrets', 'variations'] as const;

interface AnalysisScreenProps {
  study: Study;
  onChange: (study: Study) => void;
  onOpen: (origin: AnalysisOrigin) => void;
}

/** The table, as the side to move sees it, with the engine's figures, the secrets and the variations. */
export function AnalysisScreen({ study, onChange, onOpen }: AnalysisScreenProps): ReactElement {
  const t = useT();
  useTitle(t('analysis.title'));
  const { tree, cursor, bottom } = study;
  const node = getNode(tree, cursor);
  const { position } = node;
  const [tab, setTab] = useState<(typeof TABS)[number]>('moves');
  /** The side to analyse when both are to move. */
  const [preferredSide, setPreferredSide] = useState<Side | null>(null);
  /** The table keeps its viewer until it has animated a move, because a change of viewer is a cut. */
  const [animatedViewer, setAnimatedViewer] = useState<Side | null>(null);
  const [cut, setCut] = useState(0);
  const tabs = useRef<HTMLDivElement>(null);

  const waitingSides = getWaitingSides(position.state);
  const side = waitingSides.find((each) => each === (preferredSide ?? bottom)) ?? waitingSides[0] ?? bottom;
  const engine = useEvaluation(position, side);
  const viewer = animatedViewer ?? side;
  const view = useMemo(() => viewFor(position.state, viewer), [position, viewer]);
  const events = useMemo(() => eventsFor(position.events, viewer), [position, viewer]);
  const players = useMemo(() => mapSides((each) => ({ name: getSideName(t, each) })), [t]);

  function updateStudy(next: Study): void {
    onChange(next);
    if (next.cursor === cursor) return;
    const { edge } = getNode(next.tree, next.cursor);
    const isAnimated = edge?.parent === cursor && edge.action.type === 'move';
    setAnimatedViewer(isAnimated ? side : null);
    if (!isAnimated) setCut(cut + 1);
  }

  /** Applies `actions` in order, and skips those that are illegal. */
  function applyActions(...actions: BoardAction[]): void {
    updateStudy(actions.reduce((result, action) => ({ ...result, ...addAction(result, action) }), study));
  }

  function showFigures(): void {
    setTab('moves');
    tabs.current?.querySelector('input')?.focus({ preventScroll: true });
    tabs.current?.scrollIntoView();
  }

  return (
    <main className="analysis" data-tab={tab}>
      <h1 className="visually-hidden">{t('analysis.title')}</h1>
      <div className="analysis__table">
        <Table
          quiet
          {...{ viewer, view, events, cut, players, bottom }}
          onMove={(move) => applyActions({ type: 'move', side: viewer, move })}
          onSettled={() => setAnimatedViewer(null)}
          toolbar={
            <>
              <Link className="button button--quiet button--icon" href="/" aria-label={t('app.toHome')}>
                <Icon name="home" />
              </Link>
              <ChanceButton engine={engine} onClick={showFigures} />
            </>
          }
        />
      </div>
      <div ref={tabs} className="analysis__tabs">
        <Segmented
          hideLabel
          label={t('analysis.tabs')}
          options={TABS.map((value) => ({ value, label: t(`analysis.tab.${value}`) }))}
          value={tab}
          onChange={setTab}
        />
      </div>
      <section
        className="analysis__panel"
        aria-label={t(`analysis.tab.${tab === 'secrets' ? tab : 'moves'}`)}
      >
        {tab === 'secrets' ? (
          <SecretsPanel position={position} onEdit={applyActions} />
        ) : (
          <EnginePanel {...{ tree, node, side, engine }} onSide={setPreferredSide} onActions={applyActions} />
        )}
      </section>
      <VariationsPanel study={study} onChange={updateStudy} />
      <AnalysisControls study={study} onChange={updateStudy} onOpen={onOpen} />
    </main>
  );
}
