import { isDeepStrictEqual } from 'node:util';
import type { Account } from '#libs/stripe-stand-in/account.js';
import { type Money, type Payment, type Refund, total } from './money.js';
import { must } from './violation.js';

/** Once all is calm, we and Stripe must tell the same story of every intent, refund and dispute. */
export function checkStripeBooks({ payments }: Money, stripe: Pick<Account, 'all'>) {
  const theirs = new Map<string, ReturnType<typeof storyOf>>(
    stripe.all('payment_intent').map(({ id, status, amount_received: amount, currency }) => {
      const paid = status === 'succeeded' ? `${amount} ${currency.toUpperCase()}` : status;
      return [id, { paid, refunds: {}, disputes: {} }];
    }),
  );
  for (const { id, payment_intent, status } of stripe.all('dispute'))
    theirs.get(payment_intent)!.disputes[id] = status;

  const sent = new Set<string | undefined>();
  for (const { id, payment_intent, amount, status, metadata } of stripe.all('refund')) {
    theirs.get(payment_intent)!.refunds[id] = `${amount} ${endingOf(status)}`;
    const ourId = metadata?.holdfast_refund;
    must("Stripe's books", !ourId || !sent.has(ourId), () => `The refund ${ourId} was made twice.`);
    sent.add(ourId);
  }

  for (const payment of payments.values()) {
    if (!payment.intentId) continue;
    const [ours, atStripe] = [storyOf(payment), theirs.get(payment.intentId)];
    must(
      "Stripe's books",
      isDeepStrictEqual(ours, atStripe),
      () => `We have ${JSON.stringify(ours)} for ${payment.id}, and Stripe has ${JSON.stringify(atStripe)}.`,
    );
    theirs.delete(payment.intentId);

    // Every dispute has ended, so a refund may stay held back only for money that the payer has won.
    const lost = stripe
      .all('dispute')
      .filter((it) => it.payment_intent === payment.intentId && it.status === 'lost');
    const heldBack = total(payment.refunds.filter(({ status }) => status === 'held back'));
    must(
      'refund',
      heldBack <= total(lost),
      () => `${payment.id} holds back ${heldBack}, and its payer won ${total(lost)}.`,
    );
  }
  // An intent whose creation went unanswered stays, but nobody ever had its secret.
  for (const [id, { paid }] of theirs)
    must("Stripe's books", paid === 'requires_payment_method', () => `We know nothing of ${id}: ${paid}.`);
}

function storyOf({ received, refunds, disputes }: Payment) {
  const atStripe = refunds.filter(({ stripeId }) => stripeId?.startsWith('re_'));
  const told = ({ stripeId }: Refund) => {
    const parts = atStripe.filter((part) => part.stripeId === stripeId);
    const endings = new Set(parts.map(({ status }) => endingOf(status)));
    return [stripeId!, `${total(parts)} ${[...endings].join()}`] as const;
  };
  const paid = received ? `${received.amount} ${received.currency}` : 'canceled';
  return { paid, refunds: Object.fromEntries(atStripe.map(told)), disputes };
}

const endingOf = (status: string | null) => (status === 'succeeded' ? 'refunded' : 'came back');
