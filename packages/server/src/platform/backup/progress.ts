/** Receives the progress of one stage of a long operation. */
export type ProgressCallback = (stage: string, done: number, total: number) => void;
