/** Releases the acquired amount. Idempotent. */
export type Release = () => void;

/** A per-key limit on concurrent usage. A key with zero usage has no map entry. */
export class Quota {
  readonly limit: number;
  private readonly usageByKey = new Map<string, number>();

  constructor(limit: number) {
    this.limit = limit;
  }

  getUsage(key: string): number {
    return this.usageByKey.get(key) ?? 0;
  }

  /**
   * Returns undefined if `amount` would exceed `limit`. A key with zero usage may acquire any amount, so one large
   * response can always be sent.
   */
  tryAcquire(key: string, amount = 1): Release | undefined {
    const before = this.getUsage(key);
    if (before > 0 && before + amount > this.limit) return undefined;
    this.usageByKey.set(key, before + amount);
    let unreleasedAmount = amount;
    return () => {
      const remaining = this.getUsage(key) - unreleasedAmount;
      unreleasedAmount = 0;
      if (remaining > 0) this.usageByKey.set(key, remaining);
      else this.usageByKey.delete(key);
    };
  }
}
