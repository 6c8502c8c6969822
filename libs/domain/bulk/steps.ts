/** The work of a bulk action: its bookings are listed once, and then dealt with a few at a time. */
import { moneyOf } from '../booking/booking.js';
import { collectBatch } from '../cart/batch.js';
import { Cart, cartOf, readBooking, readBookings } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { netPaid } from '../payment/account.js';
import { orRefusal, Refusal } from '../refusal.js';
import { changeTogether } from '../selling/together.js';
import { sum } from '../values.js';
import { BulkAction, type Outcome, recordBulk } from './bulk-action.js';
import { openSlot } from './move-slot.js';
import { treat } from './treat.js';

export const MAX_BULK_BOOKINGS = 20_000;

/** Small, so that a step adds little to any one batch of sales. A cart is never split, so a step can be larger. */
export const BOOKINGS_PER_STEP = 5;

/** A message shows this many of a person's bookings at most. */
const BOOKINGS_PER_MESSAGE = 10;

/** Those who booked first come first, and so get the free courts. `found` is from a read model, and only suggests. */
export function listBookings(
  context: DecisionContext,
  id: string,
  found: readonly { id: string; customerId?: string }[],
): BulkAction {
  const action = context.read(BulkAction, id)!;
  if (action.groups ?? action.finishedAt) return action;
  const byPerson = action.intention.kind === 'message';
  const groups = new Map<string, string[]>();
  for (const { id: bookingId, customerId } of found.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const key = (byPerson && customerId) || cartIdOf(bookingId);
    const group = groups.get(key) ?? [];
    if (!byPerson || group.length < BOOKINGS_PER_MESSAGE) group.push(bookingId);
    groups.set(key, group);
  }
  return recordBulk(context, id, { type: 'BulkActionListed', data: { groups: [...groups.values()] } });
}

function nextGroups({ groups = [], next }: BulkAction) {
  let end = next;
  for (let count = 0; end < groups.length && count < BOOKINGS_PER_STEP; end++) count += groups[end]!.length;
  return groups.slice(next, end);
}

/** Whose bookings the next step deals with. */
export const nextCustomers = (context: DecisionContext, action: BulkAction) =>
  context
    .readAll(
      Cart,
      nextGroups(action).map(([first]) => cartIdOf(first!)),
    )
    .flatMap(({ bookings }) => bookings[0]?.customerId ?? []);

/** `reasons` is the intention's reason, encrypted for each of `nextCustomers`. */
export function takeStep(
  context: DecisionContext,
  id: string,
  reasons: ReadonlyMap<string, string> = new Map(),
): { action: BulkAction; outcomes: Outcome[] } {
  let action = context.read(BulkAction, id)!;
  if (!action.groups) return { action, outcomes: [] };

  const groups = nextGroups(action);
  context.readAll(Cart, groups.flat().map(cartIdOf));
  const outcomes = groups.flatMap((ids) =>
    action.intention.kind === 'message'
      ? ids.map((bookingId) => attempt(context, action, bookingId))
      : treatCart(context, action, ids, reasons),
  );
  if (groups.length)
    action = recordBulk(context, id, {
      type: 'BulkActionAdvanced',
      data: { groups: groups.length, outcomes },
    });

  if (action.next === action.groups!.length) {
    if (action.intention.kind === 'reschedule') openSlot(context, action.intention);
    action = recordBulk(context, id, { type: 'BulkActionFinished', data: {} });
  }
  return { action, outcomes };
}

function treatCart(
  context: DecisionContext,
  action: BulkAction,
  ids: readonly string[],
  reasons: ReadonlyMap<string, string>,
): Outcome[] {
  const keptOfCart = () => sum(cartOf(context, ids[0]!).bookings.map(({ account }) => netPaid(account)));
  const [before, keptBefore] = [readBookings(context, ids), keptOfCart()];
  let outcomes: Outcome[] = [];
  changeTogether(context, before, () => {
    outcomes = before.map(({ id, customerId }) => attempt(context, action, id, reasons.get(customerId)));
  });

  const refunds = before.map(
    ({ id, account }) => netPaid(account) - netPaid(readBooking(context, id).account),
  );
  // A discount may pass to the rest of the cart, and what goes back for that is counted with the first booking.
  refunds[0]! += keptBefore - keptOfCart() - sum(refunds);
  return outcomes.map((outcome, index) =>
    refunds[index]! > 0 ? { ...outcome, refund: moneyOf(before[index]!, refunds[index]!) } : outcome,
  );
}

/** It is rehearsed first: a booking that is refused halfway must leave nothing behind, and must not stop the others. */
function attempt(context: DecisionContext, action: BulkAction, bookingId: string, reason?: string): Outcome {
  const decide = (within: DecisionContext) => treat(within, action, readBooking(within, bookingId), reason);
  const tried = orRefusal(() =>
    context.rehearse((rehearsal) => collectBatch(rehearsal, () => decide(rehearsal))),
  );
  return tried instanceof Refusal
    ? { bookingId, result: 'failed', problem: { code: tried.code, message: tried.message } }
    : { bookingId, result: decide(context) };
}
