import { EVENT_IDS, SIDES, STRATEGIES, TARGET_VPS, type RoundResult } from '@evr/game';
import type { PositionSetup } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { getEventName, getSideName, getStrategyName } from '../../../base/cards/names.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { Segmented } from '../../../base/design/Segmented.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { CardFace } from '../../../table/inspect/CardFace.tsx';
import { CardPicker } from '../CardPicker.tsx';
import { CheckField } from './CheckField.tsx';
import { SelectField } from './SelectField.tsx';

const DEFAULT_ROUND: Omit<RoundResult, 'event'> = {
  winner: null,
  totals: { empire: 0, rebels: 0 },
  strategies: { empire: 'support', rebels: 'support' },
};

interface RoundEditorProps {
  setup: PositionSetup;
  onChange: (setup: PositionSetup) => void;
}

function PreviousRoundEditor({ setup, onChange }: RoundEditorProps): ReactElement {
  const t = useT();
  const previous = setup.rounds.at(-1);
  const setPrevious = (round: RoundResult): void =>
    onChange({ ...setup, rounds: [...setup.rounds.slice(0, -1), round] });
  return (
    <details>
      <summary>{t('analysis.editor.previous')}</summary>
      <p className="hint">{t('analysis.editor.previous.text')}</p>
      <div className="position-editor__fields">
        <SelectField
          label={t('analysis.editor.event')}
          values={[null, ...EVENT_IDS]}
          value={previous?.event ?? null}
          getLabel={(id) => (id ? getEventName(t, id) : t('analysis.editor.previous.none'))}
          onChange={(event) =>
            event ? setPrevious({ ...DEFAULT_ROUND, ...previous, event }) : onChange({ ...setup, rounds: [] })
          }
        />
        {previous && (
          <SelectField
            label={t('analysis.editor.previous.winner')}
            values={[null, ...SIDES]}
            value={previous.winner}
            getLabel={(side) => (side ? getSideName(t, side) : t('analysis.editor.nobody'))}
            onChange={(winner) => setPrevious({ ...previous, winner })}
          />
        )}
        {previous &&
          SIDES.map((side) => (
            <SelectField
              key={side}
              label={t('analysis.editor.previous.strategy', { side })}
              values={STRATEGIES}
              value={previous.strategies[side]}
              getLabel={(id) => getStrategyName(t, id)}
              onChange={(id) =>
                setPrevious({ ...previous, strategies: { ...previous.strategies, [side]: id } })
              }
            />
          ))}
      </div>
    </details>
  );
}

/** Edits what the sides share: the event, the phase, the turn and the match's options. */
export function RoundEditor({ setup, onChange }: RoundEditorProps): ReactElement {
  const t = useT();
  const [isPickerOpen, setPickerOpen] = useState(false);
  const updateSetup = (changes: Partial<PositionSetup>): void => onChange({ ...setup, ...changes });
  const sideOptions = SIDES.map((value) => ({ value, label: getSideName(t, value) }));
  const { options } = setup;
  return (
    <section className="panel stack">
      <h2>{t('analysis.editor.round')}</h2>
      <button
        className="card-picker__card position-editor__event"
        aria-haspopup="dialog"
        onClick={() => setPickerOpen(true)}
      >
        <CardFace kind="event" id={setup.event} />
        <span className="visually-hidden">{getEventName(t, setup.event)}</span>
        <span className="button">{t('analysis.editor.changeEvent')}</span>
      </button>
      <Segmented
        label={t('analysis.editor.phase')}
        options={(['planning', 'clash'] as const).map((value) => ({
          value,
          label: t(`analysis.editor.phase.${value}`),
        }))}
        value={setup.phase}
        onChange={(phase) => updateSetup({ phase })}
      />
      <Segmented
        label={t('analysis.editor.balance')}
        options={sideOptions}
        value={setup.balance}
        onChange={(balance) => updateSetup({ balance })}
      />
      {setup.phase === 'clash' && (
        <>
          <Segmented
            label={t('analysis.mover')}
            options={sideOptions}
            value={setup.turn}
            onChange={(turn) => updateSetup({ turn })}
          />
          <CheckField
            label={t('analysis.editor.passed')}
            checked={setup.passed}
            onChange={(passed) => updateSetup({ passed })}
          />
        </>
      )}
      <Segmented
        label={t('analysis.editor.target')}
        options={TARGET_VPS.map((value) => ({ value, label: value }))}
        value={options.targetVp}
        onChange={(targetVp) => updateSetup({ options: { ...options, targetVp } })}
      />
      <CheckField
        label={t('analysis.editor.reshuffle')}
        checked={options.reshuffle === 'everyRound'}
        onChange={(checked) =>
          updateSetup({ options: { ...options, reshuffle: checked ? 'everyRound' : 'whenEmpty' } })
        }
      />
      <PreviousRoundEditor setup={setup} onChange={onChange} />
      {isPickerOpen && (
        <Dialog wide title={t('analysis.editor.event')} onClose={() => setPickerOpen(false)}>
          <CardPicker
            faces={EVENT_IDS.map((id) => ({ kind: 'event', id }) as const)}
            selectedIds={[setup.event]}
            onPick={({ id }) => {
              updateSetup({ event: id, foresight: null });
              setPickerOpen(false);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}
