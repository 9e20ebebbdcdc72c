/**
 * After a stall, a page receives all queued messages at once. React renders for each, and throws its infinite-loop
 * error after 50 consecutive renders.
 */
const MAX_CALLS_PER_TASK = 10;

const callCounts = new Map<() => void, number>();
/** A MessageChannel task shares React's scheduler queue and, unlike a timer, is not throttled in a hidden tab. */
let channel: MessageChannel | undefined;

function flushDeferredCalls(): void {
  const deferred = [...callCounts].filter(([, count]) => count > MAX_CALLS_PER_TASK);
  callCounts.clear();
  for (const [listener] of deferred) listener();
}

/**
 * Calls `listener` synchronously up to `MAX_CALLS_PER_TASK` times. Further calls are coalesced into one in the next
 * task.
 */
export function callThrottled(listener: () => void): void {
  if (callCounts.size === 0) {
    channel ??= new MessageChannel();
    channel.port1.onmessage = flushDeferredCalls;
    channel.port2.postMessage(null);
  }
  const count = (callCounts.get(listener) ?? 0) + 1;
  callCounts.set(listener, count);
  if (count <= MAX_CALLS_PER_TASK) listener();
}
