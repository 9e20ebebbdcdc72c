import { callApi } from '../../../api/index.ts';
import { useAction, type Action } from '../../../shell/session/useAction.ts';

export type MatchCommand = 'resign' | 'abort' | 'claim' | 'rematch' | 'noRematch';

export interface MatchAction extends Omit<Action, 'run'> {
  /** Sends `command`. The resulting change arrives over the socket. */
  runCommand: (command: MatchCommand, onSuccess?: () => void) => void;
}

/** Match commands other than moves. */
export function useMatchAction(id: string): MatchAction {
  const { run, ...action } = useAction();
  const sendCommand = (command: MatchCommand): Promise<unknown> =>
    callApi(command === 'noRematch' ? 'DELETE /matches/:id/rematch' : `POST /matches/:id/${command}`, {
      params: { id },
    });
  return { ...action, runCommand: (command, onSuccess) => run(() => sendCommand(command).then(onSuccess)) };
}
