const PAUSE_AFTER_FAILURE_MS = 1_000;

/** Background work that repeats until stopped, never overlaps itself, and outlives its failures. */
export class Routine {
  stopped = false;
  /** Why the last run failed, until one succeeds. */
  failure: unknown;
  private hurried = false;
  private wake = () => {};
  private done = Promise.resolve();

  constructor(
    private readonly work: () => Promise<unknown>,
    private readonly options: { everyMs: number; onError: (error: unknown) => void },
  ) {}

  start() {
    this.done = this.repeat();
  }

  /** Makes sure that a run starts now, or as soon as the current one ends. */
  hurry() {
    this.hurried = true;
    if (!this.failure) this.wake();
  }

  async stop() {
    this.stopped = true;
    this.wake();
    await this.done;
  }

  private async repeat() {
    while (!this.stopped) {
      this.hurried = false;
      try {
        await this.work();
        this.failure = undefined;
      } catch (error) {
        // An outage is reported once, not once a second.
        if (String(error) !== String(this.failure)) this.options.onError(error);
        this.failure = error;
      }
      if (this.failure) await this.pause(PAUSE_AFTER_FAILURE_MS);
      else if (!this.hurried) await this.pause(this.options.everyMs);
    }
  }

  private async pause(ms: number) {
    if (this.stopped) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }
}
