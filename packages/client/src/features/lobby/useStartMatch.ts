import type { CreateRequest, InboxMatch } from '@evr/protocol';
import { useLocation } from 'wouter';
import { getMatchPath } from '../../base/browser/urls.ts';
import { getInbox } from '../../shell/inbox/state.ts';
import { useAction, type Action } from '../../shell/session/useAction.ts';
import { createMatch, takeOrOpenSeat } from './requests.ts';

interface StartMatch extends Omit<Action, 'run'> {
  /** Creates a match against a person, and navigates to it. */
  start: (request: CreateRequest) => void;
  /** Like `start` with the default settings, but reuses such a match of the player's if it is still open. */
  invite: () => void;
}

/** Set in `history.state` when navigating to an existing open match. */
export const REUSED_STATE_KEY = 'reusedInvitation';

const isDefaultInvitation = ({ status, settings, origin }: InboxMatch): boolean =>
  status === 'open' &&
  origin.type !== 'series' &&
  settings.visibility === 'private' &&
  settings.clock === 'none' &&
  !settings.rated &&
  settings.targetVp === 7 &&
  settings.reshuffle === 'whenEmpty';

/** A player who accepts either side of a public match takes an open seat on the same terms, if there is one. */
async function findOrCreateMatch(request: CreateRequest): Promise<string> {
  const {
    visibility,
    side = 'random',
    clock = 'none',
    rated = false,
    targetVp = 7,
    reshuffle = 'whenEmpty',
  } = request;
  return visibility === 'public' && side === 'random'
    ? takeOrOpenSeat({ clock, rated, targetVp, reshuffle })
    : (await createMatch(request)).id;
}

export function useStartMatch(): StartMatch {
  const [, navigate] = useLocation();
  const { run, ...action } = useAction();

  const start = (request: CreateRequest): void =>
    run(async () => navigate(getMatchPath(await findOrCreateMatch(request))));

  function invite(): void {
    const open = getInbox().matches.findLast(isDefaultInvitation);
    if (open) navigate(getMatchPath(open.id), { state: { [REUSED_STATE_KEY]: true } });
    else start({ visibility: 'private', clock: 'none' });
  }

  return { ...action, start, invite };
}
