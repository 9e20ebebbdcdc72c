import type { Tournament, TournamentPairing } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi, overrideErrorTexts } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, formatDecision } from '../../../features/tournaments/index.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import { type TournamentProps } from './command.ts';

/** Sorted by descending round. In a knockout only the current round can be corrected. */
export const getCorrectablePairings = ({ pairings, format, round }: Tournament): TournamentPairing[] =>
  pairings
    .filter((pairing) => pairing.players.length === 2 && (format !== 'knockout' || pairing.round === round))
    .sort((one, other) => other.round - one.round || one.table - other.table);

const getPairingKey = ({ round, table }: TournamentPairing): string => `${round}.${table}`;

export function CorrectionForm(props: TournamentProps & { onClose: () => void }): ReactElement {
  const t = useT();
  const { tournament, onClose } = props;
  const getName = createNameLookup(t, tournament);
  const pairings = getCorrectablePairings(tournament);
  const [chosen, setChosen] = useState('');
  const pairing = pairings.find((item) => getPairingKey(item) === chosen);
  const winners = [...(pairing?.players ?? []), ...(tournament.format === 'knockout' ? [] : [''])];

  const submitCorrection = (winner: string): Promise<void> =>
    callApi('POST /tournaments/:id/corrections', {
      params: { id: tournament.id },
      body: { round: pairing?.round ?? 0, table: pairing?.table ?? 0, winner: winner || null },
    }).then(onClose, overrideErrorTexts({ illegal: t('tournament.error.settled') }));

  return (
    <Form submit={t('tournament.correct.save')} onSubmit={(getField) => submitCorrection(getField('winner'))}>
      <label className="field">
        {t('tournament.column.table')}
        <select required data-autofocus value={chosen} onChange={(event) => setChosen(event.target.value)}>
          <option value="" />
          {pairings.map((item) => (
            <option key={getPairingKey(item)} value={getPairingKey(item)}>
              {t('tournament.meeting', {
                round: item.round,
                one: getName(item.players[0]),
                other: getName(item.players[1]),
              })}
            </option>
          ))}
        </select>
      </label>
      {pairing && (
        <fieldset key={chosen} className="correction-choice">
          <legend className="hint">
            {t('tournament.correct.now', { result: formatDecision(t, pairing, getName) })}
          </legend>
          {winners.map((winner) => (
            <label key={winner} className="check">
              <input type="radio" name="winner" value={winner} required />
              {formatDecision(t, { outcome: winner ? 'win' : 'draw', winner }, getName)}
            </label>
          ))}
        </fieldset>
      )}
      <p className="hint">{t('tournament.correct.hint')}</p>
    </Form>
  );
}
