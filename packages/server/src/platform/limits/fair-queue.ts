/** A round-robin queue: a key with many entries does not delay other keys. */
export class FairQueue<Entry> {
  /** Insertion order is the round-robin order. */
  private readonly byKey = new Map<string, Set<Entry>>();
  size = 0;

  countEntries(key: string): number {
    return this.byKey.get(key)?.size ?? 0;
  }

  enqueue(key: string, entry: Entry): void {
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<Entry>()).add(entry));
    this.size++;
  }

  remove(key: string, entry: Entry): void {
    const entries = this.byKey.get(key);
    if (!entries?.delete(entry)) return;
    this.size--;
    if (entries.size === 0) this.byKey.delete(key);
  }

  /** Removes and returns the oldest entry of the next key. */
  dequeue(): Entry | undefined {
    for (const [key, entries] of this.byKey) {
      for (const entry of entries) {
        this.byKey.delete(key);
        this.byKey.set(key, entries);
        this.remove(key, entry);
        return entry;
      }
    }
    return undefined;
  }
}
