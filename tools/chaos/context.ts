import type { Random } from '@evr/game';
import type { Session } from '@evr/protocol';
import type { Api } from './api.ts';
import type { ClientHistory } from './client-history.ts';

/** State shared by all players of a run. */
export interface ChaosContext {
  api: Api;
  history: ClientHistory;
  random: Random;
  /** The only account. It organises the tournaments and is the offline players' opponent. */
  host: Session;
  /** Maximum think time per move. */
  thinkMs: number;
  /** Aborted at the end of the run: no new match starts, and pending matches are resigned. */
  stopSignal: AbortSignal;
}
