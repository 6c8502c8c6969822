import { Injectable } from '@nestjs/common';
import type { Booking } from '#libs/domain/booking/booking.js';
import { STAGES } from '#libs/domain/booking/stage.js';
import { allBookings, dueBookings, matchingIds } from '#projections/bookings/queries.js';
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

  /** In pages. */
  async *activeBookings(offeringId: string, now: number): AsyncGenerator<Booking[]> {
    yield* await allBookings(await this.readModels.upToDate(), { offeringId, stages: ACTIVE_STAGES }, now);
  }
}
