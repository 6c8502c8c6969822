import { Injectable } from '@nestjs/common';
import { takeTurn } from '#libs/jobs/turns.js';
import { advanceBookmark, readBookmark } from '#libs/payments/event-bookmark.js';
import { Database } from '../../platform/installation/database.js';

/** What the nodes share, so that more of them ask Stripe no more often than one. */
@Injectable()
export class StripePolling {
  constructor(private readonly database: Database) {}

  /** If it is this node's turn to ask Stripe, when the previous turn was taken. Otherwise undefined. */
  takeTurn(name: string, now: number, everyMs: number) {
    return takeTurn(this.database.reads, name, now, everyMs);
  }

  bookmark() {
    return readBookmark(this.database.reads);
  }

  moveBookmark(instant: number) {
    return advanceBookmark(this.database.reads, instant);
  }
}
