import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 20_000;

/**
 * Polling `expect`: `await waitForValue(() => page.title()).toBe('Rules')`. Calls `getValue` until the matcher
 * passes, and fails with the last value after `TIMEOUT_MS`.
 */
export function waitForValue(getValue: () => unknown) {
  async function pollMatcher(matcher: string, expected: unknown[]) {
    const deadline = Date.now() + TIMEOUT_MS;
    for (;;) {
      const actual = await getValue();
      try {
        return expect(actual)[matcher](...expected);
      } catch (failure) {
        if (Date.now() > deadline) throw failure;
      }
      await sleep(50);
    }
  }
  return new Proxy({} as Record<string, (...expected: unknown[]) => Promise<void>>, {
    get:
      (_, matcher: string) =>
      (...expected: unknown[]) =>
        pollMatcher(matcher, expected),
  });
}
