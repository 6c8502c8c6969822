import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type EventStore, LOG_START } from '#libs/event-store/event-store.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';

/** Tells our intents from those of another Holdfast on the same Stripe account. */
@Injectable()
export class Installation {
  private known?: string;

  constructor(@Inject(EVENT_STORE) private readonly store: Pick<EventStore, 'readLog'>) {}

  /** Made from the log's first event, which every backup has and a move to another store keeps. */
  async id() {
    if (this.known) return this.known;
    const [first] = await this.store.readLog(LOG_START, 1);
    if (first)
      this.known = createHash('sha256')
        .update(`${first.stream} ${first.recordedAt}`)
        .digest('hex')
        .slice(0, 16);
    return this.known ?? '';
  }
}
