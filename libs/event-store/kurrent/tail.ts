import { type AllStreamSubscription, type Filter, START } from '@kurrent/kurrentdb-client';
import { LOG_START, type Position, type StoredEvent } from '../event-store.js';
import { RecentAppends } from '../recent-appends.js';
import type { Connection } from './connection.js';
import { placeOf, type Records, restOf } from './records.js';

/**
 * A filtered subscription to `$all`, which spares subscribers that keep up from asking the server.
 * It moves only from the end of one append to the end of the next. The server's own checkpoints are
 * not used: they can fall inside an append, and the client reports them ahead of earlier events.
 */
export class Tail {
  readonly recent = new RecentAppends();
  /** Undefined while there is no subscription. */
  position?: Position;
  private subscription?: AllStreamSubscription;

  constructor(
    private readonly connection: Connection,
    private readonly records: Records,
    private readonly filter: Filter,
  ) {}

  /** Subscribes, unless it is subscribed. Whatever was missed in between, readers fetch by themselves. */
  followFrom(head: Position) {
    if (this.subscription) return;
    const client = this.connection.current();
    const fromPosition = head === LOG_START ? START : placeOf(head);
    const subscription = client.subscribeToAll({ fromPosition, filter: this.filter, requiresLeader: true });
    [this.subscription, this.position] = [subscription, head];

    let append: StoredEvent[] = [];
    const drop = () => {
      if (this.subscription === subscription) this.stop();
    };
    subscription.on('error', drop).on('end', drop);
    subscription.on('data', ({ event }) => {
      if (this.subscription !== subscription) return;
      try {
        append.push(this.records.read(event!));
      } catch {
        // Readers will meet the same event, and report it.
        return this.stop();
      }
      if (restOf(append.at(-1)!)) return;
      this.recent.add(this.position!, append);
      [this.position, append] = [append.at(-1)!.position, []];
    });
  }

  stop() {
    this.subscription?.unsubscribe().catch(() => {});
    this.subscription = this.position = undefined;
  }
}
