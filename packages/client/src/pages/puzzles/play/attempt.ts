/** One attempt at a puzzle: the player's moves, their grades and the opponent's replies. */
import {
  applyMoveAt,
  findBestIndex,
  getClashMover,
  replayToStart,
  type Decision,
  type GradedMove,
  type Position,
  type Puzzle,
} from '@evr/bots/puzzles';
import { findLegalMove, legalMoves, assertDefined, isSameMove, type Move, type Side } from '@evr/game';
import { createStore, type Store } from '../../../base/browser/store.ts';
import type { Outcome } from '../../../features/puzzles/index.ts';
import type { Solver } from '../solver/solver-client.ts';

export interface AttemptState {
  /** `showing` plays back the solution and ends as `shown`. `broken` means that the solver failed. */
  readonly status: 'playing' | 'showing' | 'broken' | Outcome;
  readonly position: Position;
  /** The player's decisions so far. If the status is `missed`, the last is the mistake. */
  readonly decisions: readonly Decision[];
  /** Incremented on each reset. Asynchronous work started under an older value is discarded. */
  readonly cut: number;
}

export class Attempt {
  private readonly solver: Solver;
  private readonly onOutcome: (outcome: Outcome) => void;
  readonly start: Position;
  readonly player: Side;
  /** Every mistake of this visit, including those that were taken back. */
  readonly mistakes: Decision[] = [];
  readonly snapshot: Store<AttemptState>;
  private readonly grades = new Map<string, Promise<GradedMove[]>>();
  /** Moves are displayed immediately and graded sequentially, so that grades are applied in move order. */
  private queue = Promise.resolve();

  constructor(puzzle: Puzzle, solver: Solver, onOutcome: (outcome: Outcome) => void) {
    this.solver = solver;
    this.onOutcome = onOutcome;
    this.start = replayToStart(puzzle);
    this.player = assertDefined(getClashMover(this.start), 'a Clash');
    this.snapshot = createStore<AttemptState>({
      status: 'playing',
      position: this.start,
      decisions: [],
      cut: 0,
    });
  }

  /** Starts grading the current position before the player moves. */
  prefetchGrades(): void {
    const { position } = this.snapshot.get();
    if (getClashMover(position) === this.player) this.getGradedMoves(position).catch(() => undefined);
  }

  playMove(proposed: Move): Promise<void> {
    const { position, status } = this.snapshot.get();
    const move = status === 'playing' && findLegalMove(position.state, this.player, proposed);
    if (!move) return this.queue;
    const ordered = position.state.choice?.ordered;
    return this.applyDecision(
      legalMoves(position.state, this.player).findIndex((item) => isSameMove(item, move, ordered)),
    );
  }

  /** Makes the solution's next move. */
  async playSolutionMove(): Promise<void> {
    const { position, status } = this.snapshot.get();
    if (status !== 'showing' || getClashMover(position) !== this.player) return;
    const moves = await this.getGradedMoves(position).catch(() => null);
    if (this.snapshot.get().position !== position) return;
    if (moves) await this.applyDecision(findBestIndex(moves));
    else this.updateState({ status: 'broken' });
  }

  /** Resets to the start of the turn that contains the mistake. */
  retryTurn(): void {
    const { decisions } = this.snapshot.get();
    const turn = decisions.findLastIndex(
      ({ position }) => position.state.sides[this.player].asked?.kind === 'turn',
    );
    this.resetState(
      'playing',
      decisions[turn]?.position ?? this.start,
      decisions.slice(0, Math.max(0, turn)),
    );
  }

  restartPuzzle(): void {
    this.resetState('playing', this.start, []);
  }

  showSolution(): void {
    this.onOutcome('shown');
    this.resetState('showing', this.start, []);
  }

  private resetState(
    status: AttemptState['status'],
    position: Position,
    decisions: readonly Decision[],
  ): void {
    this.updateState({ status, position, decisions, cut: this.snapshot.get().cut + 1 });
  }

  private updateState(change: Partial<AttemptState>): void {
    this.snapshot.set({ ...this.snapshot.get(), ...change });
  }

  private getGradedMoves(position: Position): Promise<GradedMove[]> {
    const moves =
      this.grades.get(position.moves) ??
      this.solver.call((api) => api.gradeMoves(position.state, this.player));
    this.grades.set(position.moves, moves);
    moves.catch(() => this.grades.delete(position.moves));
    return moves;
  }

  private applyDecision(moveIndex: number): Promise<void> {
    const { position, cut } = this.snapshot.get();
    const after = applyMoveAt(position, moveIndex);
    this.updateState({ position: after });
    const isCurrent = (): boolean => this.snapshot.get().cut === cut;
    this.queue = this.queue
      .then(() => this.gradeDecision(position, moveIndex, after, isCurrent))
      .catch(() => void (isCurrent() && this.updateState({ status: 'broken' })));
    return this.queue;
  }

  private async gradeDecision(
    position: Position,
    moveIndex: number,
    after: Position,
    isCurrent: () => boolean,
  ): Promise<void> {
    const moves = await this.getGradedMoves(position);
    const { status, decisions } = this.snapshot.get();
    if (!isCurrent() || status === 'missed') return;
    const chosen = assertDefined(moves[moveIndex], 'a graded move');
    const missed = chosen.grade === 'mistake';
    if (missed) this.mistakes.push({ position, moves, chosen });
    this.updateState({
      decisions: [...decisions, { position, moves, chosen }],
      status: missed ? 'missed' : status,
    });
    if (missed) this.onOutcome('missed');
    // The player has already made the following choice, which is graded next.
    else if (this.snapshot.get().position !== after) return;

    const roundOver = await this.playAutomaticMoves(missed, isCurrent);
    if (missed || !roundOver || !isCurrent()) return;
    if (status === 'playing') this.onOutcome('solved');
    this.updateState({ status: status === 'playing' ? 'solved' : 'shown' });
  }

  /**
   * Plays the opponent's moves, and the player's moves that cannot affect the result. Resolves to true if the round
   * ends.
   */
  private async playAutomaticMoves(missed: boolean, isCurrent: () => boolean): Promise<boolean> {
    for (;;) {
      const { position } = this.snapshot.get();
      const mover = getClashMover(position);
      if (!mover) return true;
      let moveIndex: number;
      if (mover === this.player) {
        const onTurn = position.state.sides[mover].asked?.kind === 'turn';
        if (onTurn === missed) return false;
        const moves = await this.getGradedMoves(position);
        // Choices that follow a mistake are automatic, as are all moves once the round cannot be won.
        if (!missed && moves.some(({ upperBound }) => upperBound > 0)) return false;
        moveIndex = findBestIndex(moves);
      } else moveIndex = await this.solver.call((api) => api.findDefenceIndex(position.state, this.player));
      if (!isCurrent() || this.snapshot.get().position !== position) return false;
      this.updateState({ position: applyMoveAt(position, moveIndex) });
    }
  }
}
