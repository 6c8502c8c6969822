import type { Principal } from '../access/principal.js';
import { effectiveStatus } from '../booking/booking.js';
import { bookingFor } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Refusal, type RefusalCode } from '../refusal.js';
import { actionsOn, circumstancesOf } from './available-actions.js';

/** These are about the request or the caller, whatever the state of the booking. */
const NOT_ABOUT_STATE = new Set<RefusalCode>(['invalid_request', 'forbidden', 'not_found']);

/** Makes a decision about one booking. If it is refused, the refusal says how the booking stands, and what can be done. */
export function explainingRefusal<Result>(
  context: DecisionContext,
  caller: Principal,
  id: string,
  decide: () => Result,
): Result {
  const booking = bookingFor(context, caller, id);
  try {
    return decide();
  } catch (error) {
    if (!(error instanceof Refusal) || NOT_ABOUT_STATE.has(error.code)) throw error;
    const { actions } = actionsOn(booking, caller, context.now, circumstancesOf(context, booking, caller));
    const remedy = actions.length ? ` What can be done now: ${actions.join(', ')}.` : '';
    throw new Refusal(error.code, error.message + (error.code === 'invalid_transition' ? remedy : ''), {
      bookingId: id,
      bookingStatus: effectiveStatus(booking, context.now),
      actions,
      ...error.details,
    });
  }
}
