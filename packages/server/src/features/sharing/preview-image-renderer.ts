import workerpool from 'workerpool';

const MAX_CACHED_IMAGES = 100;
const MAX_PENDING_RENDERS = 8;
const RENDER_TIMEOUT_MS = 20_000;
const IDLE_TIMEOUT_MS = 60_000;

/**
 * Renders SVG to PNG in a worker thread, so that it never blocks the event loop. The thread exits after
 * `IDLE_TIMEOUT_MS`.
 */
export class PreviewImageRenderer {
  private readonly pool: workerpool.Pool;
  /** LRU cache keyed by SVG. It stores promises, so that concurrent requests share one render. */
  private readonly cache = new Map<string, Promise<Buffer>>();
  private pendingCount = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(workerFile: string) {
    this.pool = workerpool.pool(workerFile, {
      workerType: 'thread',
      maxWorkers: 1,
      workerTerminateTimeout: 100,
    });
  }

  isCached(svg: string): boolean {
    return this.cache.has(svg);
  }

  /** Returns null if `MAX_PENDING_RENDERS` renders are pending. */
  async renderPng(svg: string): Promise<Buffer | null> {
    if (!this.isCached(svg) && this.pendingCount >= MAX_PENDING_RENDERS) return null;
    const png = this.cache.get(svg) ?? this.renderInWorker(svg);
    this.cache.delete(svg);
    this.cache.set(svg, png);
    const [oldest = ''] = this.cache.keys();
    if (this.cache.size > MAX_CACHED_IMAGES) this.cache.delete(oldest);
    return png;
  }

  async close(): Promise<void> {
    clearTimeout(this.idleTimer);
    await this.pool.terminate(true);
  }

  private async renderInWorker(svg: string): Promise<Buffer> {
    clearTimeout(this.idleTimer);
    this.pendingCount++;
    try {
      return Buffer.from((await this.pool.exec('draw', [svg]).timeout(RENDER_TIMEOUT_MS)) as Uint8Array);
    } catch (error) {
      this.cache.delete(svg);
      throw error;
    } finally {
      if (--this.pendingCount === 0)
        this.idleTimer = setTimeout(() => void this.pool.terminate(), IDLE_TIMEOUT_MS).unref();
    }
  }
}
