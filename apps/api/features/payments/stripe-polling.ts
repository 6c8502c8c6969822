import { Injectable } from '@nestjs/common';
import { takeTurn } from '#libs/jobs/turns.js';
import { Database } from '../../platform/installation/database.js';

/** What the nodes share, so that more of them ask Stripe no more often than one. */
@Injectable()
export class StripePolling {
  constructor(private readonly database: Database) {}

  /** The time of the turn before, if this one is ours. */
  takeTurn(name: string, now: number, everyMs: number) {
    return takeTurn(this.database.reads, name, now, everyMs);
  }

  /** The instant up to which Stripe's list of events has been read. */
  async bookmark() {
    const { rows } = await this.database.reads.query<{ at: number }>(
      'select stripe_events_read_at as at from holdfast.installation',
    );
    return rows[0]!.at;
  }

  async moveBookmark(instant: number) {
    await this.database.reads.query(
      'update holdfast.installation set stripe_events_read_at = $1 where stripe_events_read_at < $1',
      [instant],
    );
  }
}
