import { SIDES, type Side } from '@evr/game';
import type { SecretEdit } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { getSideName } from '../../../base/cards/names.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import {
  getNextCard,
  listNextCards,
  listNextEvents,
  listStrategies,
  listUnseenCharacters,
  type BoardPosition,
} from '../../../features/analysis/index.ts';
import { CardFace } from '../../../table/inspect/CardFace.tsx';
import { getFaceName, type Face } from '../../../table/text/face.ts';
import { CardPicker } from '../CardPicker.tsx';

/** A card to choose, and its edit. */
type PromptOption = Face & { readonly edit: SecretEdit };

interface Prompt {
  readonly title: string;
  readonly options: readonly PromptOption[];
}

interface SecretsPanelProps {
  position: BoardPosition;
  onEdit: (edit: SecretEdit) => void;
}

/** Shows what is hidden from one or both sides, and edits it. */
export function SecretsPanel({ position, onEdit }: SecretsPanelProps): ReactElement {
  const t = useT();
  const { state } = position;
  const [prompt, setPrompt] = useState<Prompt | null>(null);
  if (state.phase === 'setup' || state.phase === 'over')
    return <p className="hint">{t('analysis.secrets.none')}</p>;

  function handlePick({ edit }: PromptOption): void {
    setPrompt(null);
    onEdit(edit);
  }

  const renderSecret = (label: string, face: Face, options: PromptOption[], title = label): ReactElement => (
    <button
      key={face.id}
      className="card-picker__card"
      disabled={options.length === 0}
      aria-haspopup="dialog"
      onClick={() => setPrompt({ title, options })}
    >
      <CardFace {...face} />
      {label}
      <span className="visually-hidden">{getFaceName(t, face)}</span>
      {options.length === 0 && <span className="hint">{t('analysis.secrets.locked')}</span>}
    </button>
  );

  function renderSide(side: Side): ReactElement {
    const { strategy, reserve } = state.sides[side];
    const nextCard = getNextCard(state, side);
    const unseenInReserve = listUnseenCharacters(position, side, 'reserve');
    const unseenInDeck = listUnseenCharacters(position, side, 'deck');
    return (
      <section key={side} data-side={side}>
        <h2>
          <SideMark side={side} /> {getSideName(t, side)}
        </h2>
        <div className="card-picker">
          {nextCard &&
            renderSecret(
              t('analysis.secrets.nextCard'),
              { kind: 'card', id: nextCard },
              listNextCards(position, side).map((card) => ({
                kind: 'card',
                id: card,
                edit: { type: 'nextCard', side, card },
              })),
            )}
          {strategy &&
            renderSecret(
              t('analysis.secrets.strategy'),
              { kind: 'strategy', id: strategy, side },
              listStrategies(position, side).map((id) => ({
                kind: 'strategy',
                id,
                side,
                edit: { type: 'strategy', side, strategy: id },
              })),
            )}
          {reserve.map((toDeck) =>
            renderSecret(
              t('analysis.secrets.reserve'),
              { kind: 'card', id: toDeck },
              (unseenInReserve.includes(toDeck) ? unseenInDeck : []).map((toReserve) => ({
                kind: 'card',
                id: toReserve,
                edit: { type: 'character', side, toDeck, toReserve },
              })),
              t('analysis.secrets.toReserve'),
            ),
          )}
        </div>
      </section>
    );
  }

  const [nextEvent] = state.eventDeck;
  return (
    <div className="analysis-secrets">
      <p className="hint">{t('analysis.secrets.text')}</p>
      {SIDES.map(renderSide)}
      <div className="card-picker" data-kind="event">
        {nextEvent &&
          renderSecret(
            t('analysis.secrets.nextEvent'),
            { kind: 'event', id: nextEvent },
            listNextEvents(position).map((event) => ({
              kind: 'event',
              id: event,
              edit: { type: 'nextEvent', event },
            })),
          )}
      </div>
      {prompt && (
        <Dialog wide title={prompt.title} onClose={() => setPrompt(null)}>
          <CardPicker faces={prompt.options} onPick={handlePick} />
        </Dialog>
      )}
    </div>
  );
}
