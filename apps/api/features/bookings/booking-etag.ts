/** Lets a caller change a booking only if it is still as they read it, such as when they have shown someone its refund. */
import { applyDecorators, type NestInterceptor, UseInterceptors } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { tap } from 'rxjs';
import { bookingFor } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { checkPreconditions, etagOf } from '../../platform/core/preconditions.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { type BookingView, currentView } from './booking-view.js';
import type { DryRun } from './bookings.schemas.js';

/** Leaves out what depends on the clock or the caller, and personal text, which may be encrypted or not. */
function etagOfBooking(view: BookingView) {
  const {
    stage,
    effectiveStatus,
    actions,
    blocked,
    balance,
    dueUpFront,
    note,
    agreedReason,
    cancellation,
    ...facts
  } = view;
  return etagOf({ ...facts, agreedReason: undefined, answers: undefined });
}

/** Call it inside the decision that changes the booking. */
export function checkIfMatch(context: DecisionContext, { caller, ifMatch }: RequestContext, id: string) {
  if (!ifMatch) return;
  const view = currentView(context, bookingFor(context, caller, id), caller);
  checkPreconditions({ ifMatch }, 'booking', etagOfBooking(view));
}

const addEtag: NestInterceptor<BookingView> = {
  intercept(context, next) {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    // A dry run answers with a booking that does not exist.
    const { dryRun } = reply.request.query as Partial<Record<keyof DryRun, string>>;
    if (dryRun === 'true') return next.handle();
    return next.handle().pipe(tap((view) => void reply.header('etag', etagOfBooking(view))));
  },
};

/** For a route that answers with a booking. */
export const WithEtag = () => UseInterceptors(addEtag);

/** For a route that changes a booking, and whose command calls `checkIfMatch`. */
export const TakesIfMatch = () =>
  applyDecorators(
    WithEtag(),
    ApiHeader({ name: 'If-Match', description: "The booking's ETag. If it is stale, the answer is 412." }),
  );
