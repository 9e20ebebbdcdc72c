/** `fix` means that players are harmed or data is at risk, and makes the command fail. A `note` does not. */
export type Finding = { level: 'ok'; fact: string } | { level: 'note' | 'fix'; fact: string; advice: string };

export const createOkFinding = (fact: string): Finding => ({ level: 'ok', fact });
export const createNoteFinding = (fact: string, advice: string): Finding => ({ level: 'note', fact, advice });
export const createFixFinding = (fact: string, advice: string): Finding => ({ level: 'fix', fact, advice });

/** Connecting to a host with several addresses throws an `AggregateError` with an empty message. */
export const unwrapError = (error: unknown): NodeJS.ErrnoException =>
  (error instanceof AggregateError ? error.errors[0] : error) as NodeJS.ErrnoException;
