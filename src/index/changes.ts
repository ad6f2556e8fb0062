type Listener = (changed: ReadonlySet<string>) => void;

/**
 * The one way to be told of a change. The index, view state, results and settings each mark what they change, by key,
 * and listeners hear of all the marked keys together as soon as the running code has finished.
 */
export class Changes {
  private marked = new Set<string>();
  private listeners = new Set<Listener>();
  private isScheduled = false;
  private batches = 0;

  mark(key: string): void {
    this.marked.add(key);
    if (this.isScheduled) return;
    this.isScheduled = true;
    queueMicrotask(() => {
      this.isScheduled = false;
      if (this.batches === 0) this.flush();
    });
  }

  /** Listeners are told in the order that they were added. Returns how to stop listening. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Tells of everything that `work` marks at its end, so that no view is drawn from half of it. */
  async batch<T>(work: () => Promise<T>): Promise<T> {
    this.batches++;
    try {
      return await work();
    } finally {
      this.batches--;
      this.flush();
    }
  }

  /** Tells the listeners now, for a caller that goes on to rely on what they do. */
  flush(): void {
    const changed = this.marked;
    if (changed.size === 0) return;
    this.marked = new Set();
    for (const listener of [...this.listeners])
      try {
        if (this.listeners.has(listener)) listener(changed);
      } catch (error) {
        // One view that fails to draw must not stop the index, the writer or the other views.
        reportError(error);
      }
  }
}
