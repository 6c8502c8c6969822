import { Injectable } from '@nestjs/common';
import { scopeOf } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { mismatchesOf } from '#libs/domain/editing/out-of-step.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { iso, MINUTE } from '#libs/domain/time.js';
import { bookingsAmong, bookingsNotOver } from '#projections/bookings/not-over.js';
import type { BookingFilter } from '#projections/bookings/queries.js';
import { catalogueVersion } from '#projections/catalogue/changes.js';
import type { ReadDb } from '#projections/tables.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { unlessUnavailable } from '../../platform/http/problems.js';
import type { OutOfStepBooking } from './out-of-step.schemas.js';

/** A waitlist offer or a late payment can bring in a time that was chosen before the last edit. */
const RESCAN_MS = 10 * MINUTE;
/** Writes wait while a batch is checked. */
const BATCH = 1_000;

@Injectable()
export class OutOfStepFinder {
  private latest?: { version: string; ids: Promise<string[]> };

  constructor(
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly clock: Clock,
  ) {}

  /** For the answer to an edit, which is saved whether or not they can be looked up. */
  leftByEdit({ caller }: RequestContext, filter: BookingFilter) {
    return unlessUnavailable(
      this.readModels.current().then((db) => this.scan(db, { ...filter, scope: scopeOf(caller) })),
    );
  }

  /** Looks at every booking that matches and is not over. */
  private async scan(db: ReadDb, filter: BookingFilter) {
    const found: OutOfStepBooking[] = [];
    for await (const page of await bookingsNotOver(db, filter, this.clock.now()))
      found.push(...(await this.check(page)));
    return found;
  }

  /**
   * As `scan`, for a page that asks again and again. A booking fits when it is made, so until the
   * catalogue is edited, only those that the last scan found need another look.
   */
  async list(db: ReadDb, filter: BookingFilter) {
    const now = this.clock.now();
    const version = `${await catalogueVersion(db)} ${Math.floor(now / RESCAN_MS)}`;
    if (this.latest?.version !== version) {
      const ids = this.scan(db, {}).then((found) => found.map(({ id }) => id));
      this.latest = { version, ids };
      ids.catch(() => (this.latest = undefined));
    }
    return this.check(await bookingsAmong(db, await this.latest.ids, filter, now));
  }

  private async check(bookings: Booking[]) {
    const found: OutOfStepBooking[] = [];
    for (let first = 0; first < bookings.length; first += BATCH) {
      const batch = bookings.slice(first, first + BATCH);
      const checked = await this.runner.read((context) => {
        // All are read before any is used, so that those which are not cached load in one trip.
        context.readAll(
          Offering,
          batch.map(({ offeringId }) => offeringId),
        );
        context.readAll(
          Resource,
          batch.flatMap(({ claims }) => resourceIdsOf(claims)),
        );
        return batch.map((booking) => ({ booking, reasons: mismatchesOf(context, booking) }));
      });
      for (const { booking, reasons } of checked.filter((each) => each.reasons.length)) {
        const { id, customerId, offeringId, time, timeZone } = booking;
        const [startsAt, endsAt] = [iso(time!.startsAt), iso(time!.endsAt)];
        found.push({
          id,
          reference: referenceOf(id),
          customerId,
          offeringId,
          startsAt,
          endsAt,
          timeZone,
          reasons,
        });
      }
    }
    return found;
  }
}
