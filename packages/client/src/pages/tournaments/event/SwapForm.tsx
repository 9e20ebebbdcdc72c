import type { Tournament } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, overrideErrorTexts } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import type { TaskProps } from './command.ts';
import { PlayerSelect } from './PlayerSelect.tsx';

export const listSwappableIds = ({ pairings, round, status, overTheBoard }: Tournament): string[] =>
  pairings
    .filter((pairing) => overTheBoard && status === 'running' && pairing.round === round && !pairing.reports)
    .flatMap(({ outcome, players }) => (outcome === null || outcome === 'bye' ? players : []));

export function SwapForm({ tournament, onClose }: TaskProps): ReactElement {
  const t = useT();
  const { id, round, format } = tournament;
  const props = { tournament, userIds: listSwappableIds(tournament) };
  const onlySides = format === 'roundRobin' || (format === 'knockout' && round > 1);
  const swapPlayers = (getField: (name: string) => string): Promise<void> =>
    callApi('POST /tournaments/:id/swaps', {
      params: { id },
      body: { round, players: [getField('first'), getField('second')] },
    }).then(onClose, overrideErrorTexts({ illegal: t('tournament.swap.refused', { onlySides }) }));
  return (
    <Form submit={t('tournament.swap.save')} onSubmit={swapPlayers}>
      <PlayerSelect {...props} name="first" label={t('tournament.column.player')} />
      <PlayerSelect {...props} name="second" label={t('tournament.swap.with')} />
      <p className="hint">{t('tournament.swap.hint', { onlySides })}</p>
    </Form>
  );
}
