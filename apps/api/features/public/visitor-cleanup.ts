import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { SYSTEM } from '#libs/domain/access/principal.js';
import { type Booking, isActive, isTentative } from '#libs/domain/booking/booking.js';
import { Customer } from '#libs/domain/customer/customer.js';
import { streamName } from '#libs/domain/decision-context.js';
import { DAY, HOUR } from '#libs/domain/time.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { forgetEndedCounts } from '#libs/guesses/guess-counts.js';
import { NewCustomers } from '#libs/visitors/new-customers.js';
import { SignIns } from '#libs/visitors/sign-ins.js';
import { allBookings } from '#projections/bookings/queries.js';
import { entriesOf } from '#projections/waitlist/of-customer.js';
import { Background, type PeriodicTask } from '../../platform/core/background.js';
import { Buses } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { ReadModels } from '../../platform/core/read-models.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { Database } from '../../platform/installation/database.js';
import { EraseCustomer } from '../customers/index.js';

/** Long enough for late money to arrive, and for mail about it to go out. */
const KEPT_MS = 3 * DAY;
const PAGE = 200;

/** More than a hold that came to nothing. A request that was turned down counts, since staff have dealt with it. */
const isDealing = (booking: Booking, now: number) =>
  isActive(booking, now) ||
  Boolean(booking.confirmedAt ?? booking.account?.paid) ||
  booking.cancellation?.cause === 'declined';

/** Erases the customers who got as far as checkout and never booked, and forgets codes and sign-ins that have ended. */
@Injectable()
export class VisitorCleanup {
  constructor(
    private readonly newCustomers: NewCustomers,
    private readonly signIns: SignIns,
    private readonly database: Database,
    private readonly readModels: ReadModels,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly buses: Buses,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.repeat('visitor cleanup', HOUR, this.run);
  }

  private readonly run: PeriodicTask = async ({ stopping }) => {
    await this.signIns.forgetEnded(this.clock.now());
    await forgetEndedCounts(this.database.reads);
    const since = this.clock.now() - KEPT_MS;
    for (let after: string | undefined = ''; after !== undefined && !stopping();) {
      const ids: string[] = await this.newCustomers.unusedSince(since, after, PAGE);
      for (const id of ids) await this.keepOrErase(id, since);
      after = ids[PAGE - 1];
    }
  };

  private async keepOrErase(id: string, unusedSince: number) {
    const standing = await this.standingOf(id);
    if (standing === 'undecided') return;
    if (standing === 'stranger') {
      if (!(await this.newCustomers.beginErasing(id, unusedSince))) return;
      const request = { caller: SYSTEM, actor: 'system:visitors', requestId: randomUUID() };
      await this.buses.send(EraseCustomer, { request, id });
    }
    await this.newCustomers.remove(id);
  }

  private async standingOf(customerId: string) {
    const [db, now] = [await this.readModels.upToDate(), this.clock.now()];
    const dealings: Booking[] = [];
    for await (const page of await allBookings(db, { customerId }, now))
      dealings.push(...page.filter((booking) => isDealing(booking, now)));
    // A bank debit or a request may still come to nothing.
    if (dealings.length) return dealings.every(isTentative) ? 'undecided' : 'customer';
    // Any event after the first means that staff or a shop have saved the customer too.
    const [later] = await this.store.readStreams(
      [{ stream: streamName(Customer, customerId), version: 1 }],
      1,
    );
    return later!.length || (await entriesOf(db, customerId)).length ? 'customer' : 'stranger';
  }
}
