/** A guest sees what a change does to their money before they make it, and it is made for those amounts or not at all. */
import { balanceOf, type Booking } from '../booking/booking.js';
import { feesOf } from '../pricing/lines.js';
import { Refusal } from '../refusal.js';

/** In minor units. */
export interface MoneyOutcome {
  /** The booking's total afterwards. */
  readonly total: number;
  /** To be paid before the change is made. */
  readonly due: number;
  readonly refund: number;
  /** Kept by the cancellation policy. */
  readonly fee: number;
  /** Kept back from the refund, for the discount that the rest of the cart loses. */
  readonly withheld: number;
  /** Left to pay later. */
  readonly balance: number;
}

export interface Preview {
  /** As it would be. */
  readonly booking: Booking;
  readonly money: MoneyOutcome;
}

const owedBack = ({ account }: Booking) => (account ? account.refunded + account.refunding : 0);

export function previewOf(before: Booking, after: Booking, due = 0): Preview {
  const money = {
    total: after.cost?.total ?? 0,
    due,
    refund: owedBack(after) - owedBack(before),
    fee: feesOf(after.cost) - feesOf(before.cost),
    withheld: (before.account?.paid ?? 0) - (after.account?.paid ?? 0),
    balance: balanceOf(after) - due,
  };
  return { booking: after, money };
}

export type Expected<Name extends keyof MoneyOutcome = 'total' | 'due' | 'refund'> = Pick<MoneyOutcome, Name>;

export function requireExpected<Name extends keyof MoneyOutcome>(
  money: Expected<NoInfer<Name>>,
  expected: Expected<Name>,
) {
  const changed = (Object.keys(expected) as Name[]).find((name) => money[name] !== expected[name]);
  if (!changed) return;
  throw new Refusal(
    'amount_changed',
    `Nothing was changed, because "${changed}" is ${money[changed]} and not ${expected[changed]}. Show the guest the new amounts.`,
  );
}
