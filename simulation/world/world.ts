import { SECOND } from '#libs/domain/time.js';
import { OutcomeUnknown, Overloaded } from '#libs/event-store/commit-loop.js';
import { type StoredEvent, StoreUnavailable } from '#libs/event-store/event-store.js';
import { StripeUnavailable } from '#libs/payments/errors.js';
import type { Event } from '#libs/stripe-stand-in/objects.js';
import type { Dice } from '../shared/dice.js';
import type { Tally } from '../shared/tally.js';
import { ConnectionLost } from './simulated-process.js';
import { MemoryEventStore, MemorySnapshots } from './memory-store.js';
import { type Node, startNode } from './node.js';
import { MemoryReadModels } from './read-models.js';
import { SimulatedStripe } from './stripe.js';
import type { Conditions } from './conditions.js';
import { SharedJobs } from './workers.js';

const OUTAGES = [ConnectionLost, StoreUnavailable, OutcomeUnknown, Overloaded, StripeUnavailable];

/** An error that a fault explains. */
export const isOutage = (error: unknown): boolean =>
  error instanceof AggregateError
    ? error.errors.every(isOutage)
    : OUTAGES.some((outage) => error instanceof outage);

/** The nodes, and all that outlives them. */
export class World {
  readonly store: MemoryEventStore;
  readonly snapshots = new MemorySnapshots();
  readonly readModels = new MemoryReadModels(this);
  readonly board = new SharedJobs();
  readonly stripe = new SimulatedStripe(this);
  readonly nodes: Node[] = [];
  /** How far Stripe's list of events has been read. */
  bookmark = 0;
  readonly turns = new Map<string, number>();
  /** The first thing that went wrong, which ends the run. */
  failure: unknown;

  constructor(
    readonly dice: Dice,
    readonly conditions: Conditions,
    readonly tally: Tally,
    readonly listeners: { onAppend(events: StoredEvent[]): void; onStripeEvent(event: Event): void },
  ) {
    this.store = new MemoryEventStore((events) => this.checking(() => listeners.onAppend(events)));
  }

  start() {
    this.bookmark = Date.now();
    for (let index = 0; index < this.conditions.nodes; index++) this.startNode(index);
  }

  /** It may be down. */
  anyNode() {
    return this.dice.oneOf(...this.nodes);
  }

  fail(error: unknown) {
    this.failure ??= error;
  }

  /** Keeps what a check throws from the service, which would take it for a fault of its own. */
  checking(check: () => void) {
    try {
      check();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Work that no client waits for may fail only because of a fault. */
  succeeds(work: Promise<unknown>) {
    return work.then(
      () => true,
      (error: unknown) => {
        if (!isOutage(error)) this.fail(error);
        return false;
      },
    );
  }

  private startNode(index: number) {
    const restart = () => setTimeout(() => this.startNode(index), this.dice.between(1, 5 * SECOND));
    this.nodes[index] = startNode(this, restart);
  }
}
