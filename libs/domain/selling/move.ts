/** A move keeps the booking's identity, deadline and payments. */
import type { When } from '../offering/timing.js';
import { action } from './actions.js';
import type { Placement } from './change-claims.js';
import { type Change, changeBooking } from './change.js';

export type MoveRequest = When &
  Placement &
  Pick<Change, 'offeringId' | 'tickets' | 'asCustomer' | 'reprice' | 'agreedTotal'>;

export const moveBooking = action<MoveRequest>('move', (context, booking, request, caller) =>
  changeBooking(context, caller, booking, { ...request, when: request }),
);
