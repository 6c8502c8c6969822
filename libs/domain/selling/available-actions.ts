/** What a caller can do with a booking now, so that no client has to work it out. */
import { may, type Principal } from '../access/principal.js';
import { AMENDMENTS, whyNotListed } from '../booking/amendments.js';
import {
  balanceOf,
  type Booking,
  canTakeBalance,
  effectiveStatus,
  hasBegun,
  headCount,
  isCommitted,
  isTentative,
  moneyOf,
} from '../booking/booking.js';
import { obstacleTo } from '../booking/guard.js';
import { type Action, ACTIONS } from '../booking/lifecycle.js';
import { whyTimeIsLost } from '../booking/lost-time.js';
import { reachOverBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { whyNotRepresentable } from '../money/stripe-amounts.js';
import { refundableOf } from '../payment/account.js';
import type { RefusalCode } from '../refusal.js';
import { isFullyExtended, SELLS_THE_TIME } from './actions.js';
import { addOnsFor } from './add-ons.js';
import { offeringOf } from './claiming.js';
import { isFull } from './participants.js';
import { hasLostItsTime } from './undo.js';

/** They change money, and are not steps of the lifecycle. */
const MONEY_ACTIONS = ['pay-balance', 'cash', 'refund', 'add-ons'] as const;
export const ALL_ACTIONS = [...ACTIONS, ...MONEY_ACTIONS, ...AMENDMENTS] as const;
type AnyAction = (typeof ALL_ACTIONS)[number];

/** What bears on a booking's actions, but is not part of the booking. */
interface Circumstances {
  readonly timeIsLost?: boolean;
  readonly sharedWithAnotherOwner?: boolean;
  readonly hasEditableAddOns?: boolean;
  readonly freedTimeIsTaken?: boolean;
}

export const circumstancesOf = (
  context: DecisionContext,
  booking: Booking,
  caller: Principal,
): Circumstances => ({
  timeIsLost: isTentative(booking) && whyTimeIsLost(context, booking) !== undefined,
  sharedWithAnotherOwner: reachOverBooking(context, caller, booking) === 'shared',
  hasEditableAddOns:
    may(caller, 'bookings.manage') &&
    isCommitted(booking) &&
    addOnsFor(booking, offeringOf(context, booking)).some((addOn) => addOn.editableAfterStart),
  freedTimeIsTaken: may(caller, 'bookings.manage') && hasLostItsTime(context, booking),
});

/** `actions` would change the booking. `blocked` would apply to it, but for the reason given. */
export function actionsOn(booking: Booking, caller: Principal, now: number, circumstances: Circumstances) {
  const actions: AnyAction[] = [];
  const blocked: { action: AnyAction; code: RefusalCode }[] = [];
  if (effectiveStatus(booking, now) === 'expired' || circumstances.sharedWithAnotherOwner)
    return { actions, blocked };

  const add = (action: AnyAction, code: RefusalCode | false | undefined) => {
    if (!code) actions.push(action);
    else if (!DOES_NOT_APPLY.has(code)) blocked.push({ action, code });
  };
  for (const action of ACTIONS) {
    const lost = circumstances.timeIsLost && SELLS_THE_TIME.has(action) && 'not_offered';
    const obstacle = obstacleTo(action, booking, caller, now);
    const applies = !obstacle || !DOES_NOT_APPLY.has(obstacle);
    add(action, (applies && lost) || obstacle || whyPointless(action, booking, caller, now));
  }
  if (may(caller, 'bookings.sell') && canTakeBalance(booking) && balanceOf(booking))
    add('pay-balance', obstacleToPayingOnline(booking, caller));
  if (may(caller, 'payments.take-cash') && balanceOf(booking))
    add('cash', obstacleToCash(booking, caller, now, circumstances));
  if (may(caller, 'payments.refund') && refundableOf(booking.account)) add('refund', false);
  if (circumstances.hasEditableAddOns) add('add-ons', !hasBegun(booking, now) && 'not_started');
  for (const name of AMENDMENTS) {
    const isTaken = name === 'undo' && circumstances.freedTimeIsTaken;
    add(name, whyNotListed(name, booking, caller, now) || (isTaken && 'slot_taken'));
  }
  return { actions, blocked };
}

const DOES_NOT_APPLY = new Set<RefusalCode>(['forbidden', 'invalid_transition', 'hold_expired']);

/** The guard allows these, but nothing could come of them. */
function whyPointless(action: Action, booking: Booking, caller: Principal, now: number) {
  if (action === 'join') return isFull(booking) && 'booking_full';
  if (action === 'extend') return isFullyExtended(booking, caller, now) && 'extension_limit_reached';
  const changesNothing =
    (action === 'leave' && !headCount(booking)) || (action === 'approve' && booking.approvedAt !== undefined);
  return changesNothing && 'invalid_transition';
}

function obstacleToPayingOnline(booking: Booking, caller: Principal) {
  if (booking.account?.isProcessing) return 'payment_in_flight';
  if (caller.cannotPayOnline) return 'online_payment_off';
  return whyNotRepresentable(moneyOf(booking, balanceOf(booking))) !== null && 'not_chargeable';
}

/** Cash for a hold confirms it. An open online payment is no obstacle, because taking cash voids that first. */
function obstacleToCash(booking: Booking, caller: Principal, now: number, { timeIsLost }: Circumstances) {
  const obstacle =
    !canTakeBalance(booking) &&
    (obstacleTo('confirm', { ...booking, account: undefined }, caller, now) || (timeIsLost && 'not_offered'));
  return obstacle || (booking.account?.isProcessing && 'payment_in_flight');
}
