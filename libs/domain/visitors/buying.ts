/** A visitor's checkout: the cart goes to a customer, gets its answers, and is checked out like any other. */
import { CUSTOMER } from '../access/principal.js';
import type { Booking } from '../booking/booking.js';
import { refusalOf } from '../booking/guard.js';
import { bookingIn, currencyOf, lockOf } from '../cart/cart.js';
import { checkOut, type OnlineCheck, type PaymentToCollect } from '../collecting/checkout.js';
import type { DecisionContext } from '../decision-context.js';
import { requireShownAmount } from '../guest/guest-payment.js';
import type { Answering, AnswersById } from '../questions/answers.js';
import { invalid, orRefusal, Refusal, signInRequired } from '../refusal.js';
import { answerQuestions } from '../selling/answering.js';
import { offeringOf } from '../selling/claiming.js';
import { giveCartTo, needsSignIn, type Owner } from './cart-owner.js';
import { requireFewOpenPayments } from '../visitor-limits/fair-share.js';
import { TypedName } from './typed-name.js';
import { isSold, ownCart, type OwnCart, type Visitor } from './visitor.js';

export interface Order extends Pick<Answering, 'encrypt'> {
  /** By booking id. */
  readonly answers?: Record<string, AnswersById>;
  readonly acceptTerms?: boolean;
  readonly payAtDesk?: boolean;
  readonly expectedAmount?: number;
  readonly check: OnlineCheck;
}

export const canPayAtDesk = (context: DecisionContext, holds: readonly Booking[]) =>
  holds.length > 0 && holds.every((line) => offeringOf(context, line).payAtDesk || !line.cost?.total);

/** Whether a checkout has nothing left to decide, because an earlier one has locked or sold the cart. */
export const isCheckedOut = (cart: OwnCart) => isSold(cart) || lockOf(cart) !== undefined;

export function checkOutAs(
  context: DecisionContext,
  visitor: Visitor,
  owner: Owner,
  order: Order,
): PaymentToCollect {
  const cart = ownCart(context, visitor);
  if (isCheckedOut(cart)) return paymentUnderWay(context, visitor, order);
  if (!cart.holds.length) throw refusalOf('hold_expired');
  const isSignedIn = owner.how === 'signed_in';
  if (!isSignedIn && needsSignIn(context, cart.holds)) throw signInRequired();
  if (order.payAtDesk && !canPayAtDesk(context, cart.holds))
    throw invalid('payAtDesk', 'Something in the cart must be paid online');

  giveCartTo(context, cart, owner);
  for (const [id, answers] of Object.entries(order.answers ?? {})) {
    if (!bookingIn(cart, id)) throw invalid(`answers.${id}`, 'The cart has no such line');
    if (cart.holds.some((line) => line.id === id)) answer(context, id, { answers, encrypt: order.encrypt });
  }
  const { acceptTerms, check, payAtDesk: payLater, expectedAmount } = order;
  const asked = checkOut(context, CUSTOMER, cart.id, { acceptTerms, check, payLater });
  const currency = currencyOf(cart);
  requireShownAmount(currency ? { amount: asked.payment?.amount ?? 0, currency } : null, expectedAmount);
  if (asked.payment) requireFewOpenPayments(context, cart.visit.network, isSignedIn);
  return asked;
}

/** The payment that locks the cart, if the visitor is still to make it. It never asks for a new one. */
export function paymentUnderWay(context: DecisionContext, visitor: Visitor, order: Order): PaymentToCollect {
  const cart = ownCart(context, visitor);
  const lock = lockOf(cart);
  if (!lock || isSold(cart) || lock.processing) return {};
  if (order.payAtDesk) throw refusalOf('cart_locked');
  requireShownAmount({ amount: lock.amount, currency: lock.currency }, order.expectedAmount);
  return checkOut(context, CUSTOMER, cart.id, { check: order.check });
}

/** A field at fault is named with its line, since the request has the answers of every line. */
function answer(context: DecisionContext, id: string, given: Answering) {
  const refusal = orRefusal(() => requirePlainNames(answerQuestions(context, CUSTOMER, id, given), given));
  if (!(refusal instanceof Refusal)) return;
  const errors = (refusal.details.errors as { field: string }[] | undefined)?.map((error) => ({
    ...error,
    field: error.field.replace('answers.', `answers.${id}.`),
  }));
  throw new Refusal(refusal.code, refusal.message, { ...refusal.details, errors });
}

/** A ticket is mailed with its attendee's name on it, to an address that may be a stranger's. */
function requirePlainNames({ terms: { questions = [] } }: Booking, { answers = {} }: Answering) {
  for (const { id } of questions.filter(({ nameOnTicket }) => nameOnTicket)) {
    [answers[id] ?? null].flat().forEach((name, index) => {
      const fault = name !== null && TypedName.safeParse(name).error?.issues[0];
      if (fault) throw invalid(`answers.${id}.${index}`, fault.message);
    });
  }
}
