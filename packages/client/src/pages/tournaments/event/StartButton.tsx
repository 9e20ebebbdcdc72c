import { MIN_ENTRANTS } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import { sendCommand, type TournamentProps } from './command.ts';

export function StartButton(props: TournamentProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const { entrants } = props.tournament;
  const enough = entrants >= MIN_ENTRANTS;
  return (
    <>
      <button
        className="button button--primary button--large"
        aria-disabled={busy || !enough}
        onClick={() => enough && run(() => sendCommand(props, 'start'))}
      >
        <Icon name="play" />
        {enough
          ? t('tournament.start', { count: entrants })
          : t('tournament.needsPlayers', { count: MIN_ENTRANTS })}
      </button>
      <ErrorMessage text={error} />
    </>
  );
}
