import type { BySide } from '@evr/game';
import type { Socket } from 'socket.io-client';
import type { ServerProcess } from './processes.ts';
import type { Recording } from './recordings.ts';

/** A recorded match created on a server, with one socket per player. */
export interface BenchmarkMatch {
  id: string;
  recording: Recording;
  sockets: BySide<Socket>;
  /** Submits the recorded move at index `number`, and waits until both players receive its update. */
  playMove(number: number): Promise<void>;
  /** Throws unless the server has applied every move and reached the recorded result. */
  assertResult(): Promise<void>;
}

export interface BenchmarkServer {
  server: ServerProcess;
  createMatch(recording: Recording): Promise<BenchmarkMatch>;
  /** Resolves when the server has completed all jobs for the finished matches. */
  finishJobs?(): Promise<void>;
  stop(): Promise<void>;
}

export async function playMoves(
  table: BenchmarkMatch,
  from = 0,
  to = table.recording.moves.length,
): Promise<void> {
  for (let number = from; number < to; number++) await table.playMove(number);
}

export function closeSockets({ sockets }: BenchmarkMatch): void {
  for (const socket of Object.values(sockets)) socket.close();
}
