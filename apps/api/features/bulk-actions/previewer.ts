import { Injectable } from '@nestjs/common';
import type { Intention } from '#libs/domain/bulk/bulk-action.js';
import { LongRehearsal, waitingInVain } from '#libs/domain/bulk/preview.js';
import { requestBulkAction } from '#libs/domain/bulk/request.js';
import { listBookings, MAX_BULK_BOOKINGS, takeStep } from '#libs/domain/bulk/steps.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { invalid } from '#libs/domain/refusal.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { newId } from '../../platform/core/ids.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import {
  type BulkActionView,
  bulkActionView,
  MAX_PREVIEWED,
  previewedBooking,
} from './bulk-actions.schemas.js';

@Injectable()
export class Previewer {
  constructor(
    private readonly runner: CommandRunner,
    private readonly finder: Finder,
    private readonly clock: Clock,
  ) {}

  /** Rehearses the request and finds its bookings. It refuses whatever the request would, and one that is too large. */
  async begin(request: RequestContext, intention: Intention) {
    const rehearsal = new LongRehearsal((look) => this.runner.read(look));
    const action = await rehearsal.run((context) => requestBulkAction(context, request, intention, newId));
    const found = await this.finder.bookingsOfBulkAction(action, this.clock.now(), MAX_BULK_BOOKINGS);
    if (found.length > MAX_BULK_BOOKINGS)
      throw invalid(
        intention.kind === 'reschedule' ? 'startsAt' : 'endsAt',
        `One action takes at most ${MAX_BULK_BOOKINGS} bookings, and that time has more`,
      );
    return { rehearsal, id: action.id, found };
  }

  async preview(request: RequestContext, intention: Intention): Promise<BulkActionView> {
    const { rehearsal, id, found } = await this.begin(request, intention);
    const waiting = await rehearsal.run((context) => waitingInVain(context, intention));
    let action = await rehearsal.run((context) => listBookings(context, id, found));
    const bookings = [];
    while (!action.finishedAt) {
      const step = await rehearsal.run((context) => {
        const { action, outcomes } = takeStep(context, id);
        return {
          action,
          rows: outcomes.map((each) => previewedBooking(readBooking(context, each.bookingId), each)),
        };
      });
      action = step.action;
      bookings.push(...step.rows);
    }
    const touched = bookings.filter(({ result }) => result !== 'skipped' && result !== 'failed');
    const customers = new Set(touched.map(({ customerId }) => customerId)).size;
    return {
      ...bulkActionView(action),
      preview: { customers, waiting, bookings: bookings.slice(0, MAX_PREVIEWED) },
    };
  }
}
