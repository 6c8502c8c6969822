export interface Bug {
  /** The module, as it is built. */
  readonly file: string;
  readonly find: RegExp;
  readonly put: string;
}

/** Mistakes that the simulator must catch. Each is made as its module loads, so no file ever holds one. */
export const BUGS: Record<string, Bug> = {
  // Skip the version check of a stream that was only read.
  'skip-version-check': {
    file: 'libs/event-store/commit-loop.js',
    find: /return batch;/,
    put: 'for (const stream of batch.expected.keys()) if (!batch.after.has(stream)) batch.expected.delete(stream); $&',
  },
  // Take an unknown outcome for a failure, and decide again.
  'decide-again': {
    file: 'libs/event-store/commit-loop.js',
    find: /async resolveUnknownAppend\(batch, error\) \{/,
    put: '$& return { stale: [...batch.expected.keys()] };',
  },
  // Take an unknown outcome for a success.
  'assume-success': {
    file: 'libs/event-store/commit-loop.js',
    find: /throw new OutcomeUnknown/,
    put: 'for (const command of batch.commands) command.reject = () => {}; batch.answer(); $&',
  },
  // Give any resource of the group to someone who asked for one.
  'ignore-choice': {
    file: 'libs/domain/offering/on-offer.js',
    find: /function candidatesFor\(draw, \{ caller, resourceId, current \}\) \{/,
    put: '$& resourceId = undefined;',
  },
  // Hold a customer only to a limit on all their bookings.
  'ignore-limit-scope': {
    file: 'libs/domain/offering/on-offer.js',
    find: /scope === limitScopeOf\(offering\)/,
    put: "$& && scope === 'total'",
  },
  // Ignore the receipt of an idempotency key.
  'ignore-receipt': {
    file: 'libs/domain/access/receipt.js',
    find: /return receipt\.answer;/,
    put: ';',
  },
  // Confirm a booking that lacks a required answer.
  'skip-required-answer': {
    file: 'libs/domain/questions/required.js',
    find: /unansweredOf\(booking\)\.length > 0/,
    put: 'false',
  },
  // Let a ticket in that has been used.
  'admit-twice': {
    file: 'libs/domain/tickets/check-in.js',
    find: /if \(ticket\.checkIn\) \{/,
    put: 'if (false) {',
  },
  // Let a customer cancel or move after getting in.
  'forget-who-is-in': {
    file: 'libs/domain/booking/issued-tickets.js',
    find: /usedTicketsOf\(booking\)\.length > 0/,
    put: 'false',
  },
  // Count a lapsed hold.
  'count-lapsed-hold': {
    file: 'libs/domain/offering/choose-claims.js',
    find: /inTheWay\.at\(-1\)\?\.expiresAt \?\? now/,
    put: 'inTheWay.length ? Infinity : now',
  },
  // Look for room only at the start of an interval.
  'check-start-only': {
    file: 'libs/domain/capacity/usage.js',
    find: /usage\.used\.peak\(wanted\)/,
    put: 'usage.used.levelAt(wanted.startsAt)',
  },
  // Forget the buffer after a booking.
  'forget-buffer': {
    file: 'libs/domain/offering/on-offer.js',
    find: /time\.endsAt \+ offering\.bufferAfterMinutes \* MINUTE/,
    put: 'time.endsAt',
  },
  // Set nothing aside for the waitlist.
  'jump-queue': {
    file: 'libs/domain/waitlist/set-aside.js',
    find: /if \(!entries\.length\)/,
    put: 'if (true)',
  },
  // Refund twice: send again without looking.
  'refund-twice': {
    file: 'apps/api/features/payments/stripe-calls.js',
    find: /attempt > 0 \|\|/,
    put: '',
  },
  // Keep late money.
  'keep-late-money': {
    file: 'libs/domain/collecting/receive.js',
    find: /if \(unapplied\)/,
    put: "if (unapplied === 'too_late') return; $&",
  },
  // Refund a cancellation by staff as if the customer had asked.
  'charge-fee-for-staff': {
    file: 'libs/domain/selling/transitions.js',
    find: /cancellation\.by === 'customer'/,
    put: 'true',
  },
  // Let a customer move to more than they have paid for.
  'move-without-paying': {
    file: 'libs/domain/selling/settle.js',
    find: /dueUpFront\(changed\) > dueUpFront\(before\)/,
    put: 'false',
  },
  // Price all of an hourly booking at the rate with which it begins.
  'price-by-start': {
    file: 'libs/domain/pricing/rates.js',
    find: /time\.startsAt \+ from :/,
    put: 'time.startsAt :',
  },
  // Let a stay that is cut short keep the rate for a long one.
  'keep-long-stay-rate': {
    file: 'libs/domain/pricing/item-lines.js',
    find: /minLength <= length/,
    put: 'true',
  },
  // Give each booking of a cart the whole of a code's amount.
  'discount-each-booking': {
    file: 'libs/domain/pricing/discount.js',
    find: /allocate\(Math\.min\(amountOff\.amount, sum\(bases\)\), bases, step\)/,
    put: 'bases.map((base) => Math.min(base, amountOff.amount))',
  },
  // Accept a code without looking for a free use.
  'overlook-code-limit': {
    file: 'libs/domain/selling/promo-codes.js',
    find: /requireFreeUse\(context, code, customerId\);/,
    put: '',
  },
  // Never read Stripe's list of events.
  'miss-stripe-events': {
    file: 'apps/api/features/payments/missed-events.js',
    find: /if \(stripe\.isOn\)/,
    put: 'if (false)',
  },
  // Leave an unpaid intent open for ever.
  'never-withdraw': {
    file: 'libs/domain/collecting/next-step.js',
    find: /48 \* HOUR/,
    put: 'Infinity',
  },
};
