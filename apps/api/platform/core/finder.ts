import { Injectable } from '@nestjs/common';
import { scopeOf } from '#libs/domain/access/principal.js';
import type { Booking } from '#libs/domain/booking/booking.js';
import { STAGES } from '#libs/domain/booking/stage.js';
import type { BulkAction } from '#libs/domain/bulk/bulk-action.js';
import { isConcerned } from '#libs/domain/bulk/treat.js';
import type { Interval } from '#libs/domain/time.js';
import { allBookings, dueBookings, matchingIds } from '#projections/bookings/queries.js';
import { runningBulkActions } from '#projections/bulk-actions/queries.js';
import type { Page, PageRequest } from '#projections/paging.js';
import { findPayment, unsettledPayments } from '#projections/payments/queries.js';
import { resourcesWithEntries } from '#projections/waitlist/queries.js';
import { ReadModels } from './read-models.js';
import type { RequestContext } from './request-context.js';

const ACTIVE_STAGES = STAGES.filter((stage) => stage !== 'expired' && stage !== 'cancelled');

/** The searches that find work for decisions. They only suggest: a decision checks each find against its stream. */
@Injectable()
export class Finder {
  constructor(private readonly readModels: ReadModels) {}

  dueBookings(now: number, page: PageRequest): Promise<Page<{ id: string }>> {
    return dueBookings(this.readModels.lagging, now, page);
  }

  unsettledPayments(page: PageRequest) {
    return unsettledPayments(this.readModels.lagging, page);
  }

  resourcesWithEntries(dueBy?: number) {
    return resourcesWithEntries(this.readModels.lagging, dueBy);
  }

  async paymentOf(intentId: string) {
    return findPayment(await this.readModels.upToDate(), { intentId });
  }

  async runningStays(request: RequestContext, resourceId: string, now: number) {
    const running = { stages: ['in_progress'], from: now, to: now + 1, resourceId } as const;
    return matchingIds(await this.readModels.current(request), running, now);
  }

  runningBulkActions() {
    return runningBulkActions(this.readModels.lagging);
  }

  /** The bookings that an action is about, within the reach of whoever asked. It stops soon after finding `most`. */
  async bookingsOfBulkAction({ intention, by }: BulkAction, now: number, most = Infinity) {
    const db = await this.readModels.upToDate();
    const wanted: Partial<Interval> & { offeringId?: string; resourceIds?: string[] } = intention;
    const { offeringId, resourceIds = [undefined], endsAt: to = intention.startsAt + 1 } = wanted;
    const filter = { scope: scopeOf(by), stages: ACTIVE_STAGES, offeringId, from: intention.startsAt, to };
    const found = new Map<string, { id: string; customerId: string }>();
    for (const resourceId of resourceIds) {
      for await (const page of await allBookings(db, { ...filter, resourceId }, now)) {
        for (const { id, customerId } of page.filter((booking) => isConcerned(intention, booking, now)))
          found.set(id, { id, customerId });
        if (found.size > most) return [...found.values()];
      }
    }
    return [...found.values()];
  }

  /** In pages. */
  async *activeBookings(offeringId: string, now: number): AsyncGenerator<Booking[]> {
    yield* await allBookings(await this.readModels.upToDate(), { offeringId, stages: ACTIVE_STAGES }, now);
  }
}
