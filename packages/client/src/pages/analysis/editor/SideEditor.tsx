import {
  CARDS,
  INFLUENCE_SUPPLY,
  isCharacter,
  sortIds,
  STRATEGIES,
  TARGET_VPS,
  type CardId,
  type Side,
} from '@evr/game';
import type { SideSetup } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { getCardName, getSideName, getStrategyName } from '../../../base/cards/names.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { CardPicker } from '../CardPicker.tsx';
import { CheckField } from './CheckField.tsx';
import { SelectField } from './SelectField.tsx';

const ZONES = ['inPlay', 'discard', 'reserve'] as const;
type Zone = (typeof ZONES)[number];

const listIntegers = (max: number): number[] => Array.from({ length: max + 1 }, (_, index) => index);

const getZoneCards = (owner: SideSetup, zone: Zone): CardId[] =>
  zone === 'inPlay' ? owner.inPlay.map(({ id }) => id) : owner[zone];

/** Moves `card` to `zone`, or from there to the bottom of the deck. */
function toggleCard(owner: SideSetup, zone: Zone, card: CardId): SideSetup {
  const omitCard = (cards: CardId[]): CardId[] => cards.filter((id) => id !== card);
  const next: SideSetup = {
    ...owner,
    inPlay: owner.inPlay.filter(({ id }) => id !== card),
    deck: omitCard(owner.deck),
    discard: omitCard(owner.discard),
    reserve: omitCard(owner.reserve),
    topKnownTo: owner.deck[0] === card ? 'nobody' : owner.topKnownTo,
  };
  if (getZoneCards(owner, zone).includes(card)) next.deck.push(card);
  else if (zone === 'inPlay') next.inPlay.push({ id: card, exhausted: false });
  else next[zone].push(card);
  return next;
}

interface SideEditorProps {
  side: Side;
  owner: SideSetup;
  isClash: boolean;
  onChange: (owner: SideSetup) => void;
}

export function SideEditor({ side, owner, isClash, onChange }: SideEditorProps): ReactElement {
  const t = useT();
  const [openZone, setOpenZone] = useState<Zone | null>(null);
  const updateOwner = (changes: Partial<SideSetup>): void => onChange({ ...owner, ...changes });
  const { deck, inPlay, usedStrategies } = owner;

  const renderZone = (zone: Zone): ReactElement => (
    <div key={zone} role="group" aria-label={t(`analysis.editor.zone.${zone}`)}>
      <div className="position-editor__zone">
        <h3>{t(`analysis.editor.zone.${zone}`)}</h3>
        <button className="button button--quiet" aria-haspopup="dialog" onClick={() => setOpenZone(zone)}>
          <Icon name="plus" />
          {t('analysis.editor.choose')}
        </button>
      </div>
      <CardPicker
        faces={getZoneCards(owner, zone).map((id) => ({
          kind: 'card' as const,
          id,
          exhausted: inPlay.some((card) => card.id === id && card.exhausted),
        }))}
        getLabel={({ id, exhausted }) =>
          exhausted ? t('analysis.editor.exhausted', { card: getCardName(t, id) }) : getCardName(t, id)
        }
        onPick={({ id, exhausted }) =>
          zone === 'inPlay'
            ? updateOwner({
                inPlay: inPlay.map((card) => (card.id === id ? { id, exhausted: !exhausted } : card)),
              })
            : setOpenZone(zone)
        }
      />
      {zone === 'inPlay' && inPlay.length > 0 && <p className="hint">{t('analysis.editor.exhaust')}</p>}
    </div>
  );

  return (
    <section className="panel stack" data-side={side} aria-label={getSideName(t, side)}>
      <h2>
        <SideMark side={side} /> {getSideName(t, side)}
      </h2>
      <div className="position-editor__fields">
        <SelectField
          label={t('analysis.editor.vp')}
          values={listIntegers(Math.max(...TARGET_VPS) - 1)}
          value={owner.vp}
          onChange={(vp) => updateOwner({ vp })}
        />
        <SelectField
          label={t('analysis.editor.influence')}
          values={listIntegers(INFLUENCE_SUPPLY)}
          value={owner.influence}
          onChange={(influence) => updateOwner({ influence })}
        />
      </div>
      {ZONES.map(renderZone)}
      <div className="position-editor__fields">
        <SelectField
          label={t('analysis.editor.top', { count: deck.length })}
          values={sortIds(deck)}
          value={deck[0] ?? ''}
          getLabel={(id) => getCardName(t, id)}
          onChange={(top) => updateOwner({ deck: [top, ...deck.filter((id) => id !== top)] })}
        />
        <SelectField
          label={t('analysis.editor.topKnown')}
          values={['nobody', 'empire', 'rebels', 'both'] as const}
          value={owner.topKnownTo === 'all' ? 'both' : owner.topKnownTo}
          getLabel={(who) =>
            who === 'nobody' || who === 'both' ? t(`analysis.editor.${who}`) : getSideName(t, who)
          }
          onChange={(topKnownTo) => updateOwner({ topKnownTo })}
        />
      </div>
      <div className="stack position-editor__strategies" role="group" aria-label={t('analysis.editor.used')}>
        <h3>{t('analysis.editor.used')}</h3>
        <CardPicker
          faces={STRATEGIES.map((id) => ({ kind: 'strategy' as const, id, side }))}
          selectedIds={usedStrategies}
          onPick={({ id }) =>
            updateOwner({
              usedStrategies: usedStrategies.includes(id)
                ? usedStrategies.filter((used) => used !== id)
                : [...usedStrategies, id],
            })
          }
        />
      </div>
      {isClash && (
        <>
          <SelectField
            label={t('analysis.secrets.strategy')}
            values={STRATEGIES}
            value={owner.strategy}
            getLabel={(id) => getStrategyName(t, id)}
            onChange={(strategy) => updateOwner({ strategy })}
          />
          <CheckField
            label={t('analysis.editor.known')}
            checked={owner.isStrategyKnown}
            onChange={(isStrategyKnown) => updateOwner({ isStrategyKnown })}
          />
        </>
      )}
      {openZone && (
        <Dialog wide title={t(`analysis.editor.zone.${openZone}`)} onClose={() => setOpenZone(null)}>
          <CardPicker
            faces={CARDS.filter(
              (card) => card.side === side && (openZone !== 'reserve' || isCharacter(card.id)),
            ).map(({ id }) => ({ kind: 'card' as const, id }))}
            selectedIds={getZoneCards(owner, openZone)}
            onPick={({ id }) => onChange(toggleCard(owner, openZone, id))}
          />
          <button className="button button--primary position-editor__done" onClick={() => setOpenZone(null)}>
            {t('analysis.editor.done')}
          </button>
        </Dialog>
      )}
    </section>
  );
}
