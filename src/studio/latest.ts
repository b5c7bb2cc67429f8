/** Work of which only the latest matters. */
export class Latest {
  #running?: AbortController;

  /** Stops the work before it. Gives undefined if it is stopped in turn. */
  async run<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.stop();
    const { signal } = this.#running = new AbortController();
    try {
      const result = await work(signal);
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.#running = undefined;
    }
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
