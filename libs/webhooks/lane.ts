import type { Outcome } from './sender.js';

/** Requests at once to a receiver that shows no sign of strain. */
const FULL_WIDTH = 16;
/**
 * Once this many others have succeeded while a request hangs, the receiver is clearly not busy, and another may
 * start.
 */
const OVERTAKEN_BY = 48;
/** Requests at once, those that hang included. */
const MAX_OPEN = 256;
/** Standard Webhooks asks a sender to slow down on these. */
const STRAINED = [429, 502, 504];

export interface LaneWork<Delivery> {
  /** Up to `count` deliveries that are due, which nobody else will then take. */
  take(count: number): Promise<Delivery[]>;
  attempt(delivery: Delivery): Promise<Outcome>;
  onError(error: unknown): void;
}

/**
 * Keeps one endpoint's requests going. Each success makes way for another at once. A failure does not,
 * so a receiver that is down gets a few requests at each `wake`, and not its whole backlog.
 */
export class Lane<Delivery> {
  /** The requests under way, each with the count of successes when it began. */
  private readonly open = new Map<Promise<unknown>, number>();
  private successes = 0;
  private width = FULL_WIDTH;
  private woken = false;
  private filling?: Promise<unknown>;

  constructor(private readonly work: LaneWork<Delivery>) {}

  /** Starts as many due deliveries as there is room for. */
  wake() {
    this.woken = true;
    this.filling ??= this.fill()
      .catch((error: unknown) => this.work.onError(error))
      .finally(() => {
        this.filling = undefined;
        if (this.woken) this.wake();
      });
  }

  async idle() {
    while (this.filling || this.open.size) await Promise.all([this.filling, ...this.open.keys()]);
  }

  private async fill() {
    this.woken = false;
    const recent = [...this.open.values()].filter((began) => this.successes - began < OVERTAKEN_BY);
    const room = Math.min(this.width - recent.length, MAX_OPEN - this.open.size);
    if (room > 0) for (const delivery of await this.work.take(room)) this.start(delivery);
  }

  private start(delivery: Delivery) {
    const request = this.work
      .attempt(delivery)
      .finally(() => this.open.delete(request))
      .then(
        (outcome) => this.adjustTo(outcome),
        (error: unknown) => this.work.onError(error),
      );
    this.open.set(request, this.successes);
  }

  private adjustTo({ error, responseStatus }: Outcome) {
    if (STRAINED.includes(responseStatus!)) this.width = Math.ceil(this.width / 2);
    if (error) return;
    this.successes++;
    this.width = Math.min(this.width + 1, FULL_WIDTH);
    this.wake();
  }
}
