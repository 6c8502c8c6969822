import type { Span } from '#libs/domain/capacity/hold-events.js';
import type { OFFERING_EVENTS } from '#libs/domain/offering/offering-events.js';
import type { RESOURCE_EVENTS } from '#libs/domain/resource/resource-events.js';
import { isAllTime } from '#libs/domain/time.js';
import { at, type Context, during, money, type SentencesFor } from './context.js';

const LISTINGS = { active: 'activated', unlisted: 'unlisted', paused: 'paused', deleted: 'deleted' };

const isResource = ({ stream }: Context) => stream.startsWith('resource-');

/** Claims are made on a resource, on an offering's listed slots, on a customer's limit for an offering, or on a promo code. */
function capacity(context: Context) {
  if (isResource(context)) return context.subject;
  const [, code, customer] = /^uses-([^:]+)(:)?/.exec(context.stream) ?? [];
  if (code) return `${customer ? "the customer's" : 'the'} uses of the code ${code}`;
  return `${context.stream.startsWith('slots-') ? 'the slot of' : "the customer's limit for"} ${context.subject}`;
}

const timeOf = (span: Pick<Span, 'startsAt' | 'endsAt'>, context: Context) =>
  isResource(context) && !isAllTime(span) ? during(span, context) : '';

const share = (span: Span, context: Context) =>
  `${span.units} of ${capacity(context)}${timeOf(span, context)}`;

const gaveBack = (span: Span, context: Context) => `It gave back ${share(span, context)}.`;

export const CATALOGUE_SENTENCES: SentencesFor<typeof RESOURCE_EVENTS & typeof OFFERING_EVENTS> = {
  ResourceDefined: ({ name, capacity, ownerId }) =>
    `${name} was saved, with a capacity of ${capacity}${ownerId ? ` and the owner ${ownerId}` : ''}.`,
  ResourceListingChanged: ({ status }, { subject }) => `${subject} was ${LISTINGS[status]}.`,
  ResourceIdReused: "A new resource took the id of a deleted one, without that one's bookings.",
  QueueJoined: (waiter, context) => `Someone began to wait for ${context.subject}${timeOf(waiter, context)}.`,
  QueueLeft: (_, { subject }) => `Someone stopped waiting for ${subject}.`,
  BlockPlaced: (block, context) =>
    `A block took ${share(block, context)}${block.reason ? `: ${block.reason}` : '.'}`,
  BlockRemoved: (block, context) => `A block gave back ${share(block, context)}.`,
  OfferingDefined: ({ definition: { name, price, active, channels }, purpose }) =>
    purpose === 'prepare_limit'
      ? `${name} began to count each customer's bookings, ahead of a limit.`
      : `${name} was saved, ${price ? `at ${money(price.amount, price)} per ${price.per}` : 'free of charge'}${active ? (channels?.includes('site') ? ', and is on the booking site' : '') : ', and is not on sale'}.`,

  HoldPlaced: (span, context) => `It took ${share(span, context)}.`,
  HoldExtended: ({ expiresAt }, context) =>
    `Its claim on ${capacity(context)} now lapses on ${at(expiresAt, context)}.`,
  HoldConfirmed: (_, context) => `Its claim on ${capacity(context)} became firm.`,
  HoldExpired: gaveBack,
  HoldReleased: gaveBack,
  HoldMoved: ({ from, to }, context) =>
    `It ${[from && `gave back ${share(from, context)}`, to && `took ${share(to, context)}`].filter(Boolean).join(', and ')}.`,
  HoldReopened: ({ to }, context) => `It has ${share(to, context)} again.`,
  HoldFinished: ({ keptUntil, endsAt }, context) =>
    `It is over, and ${keptUntil < endsAt ? 'frees the rest of' : 'keeps'} its claim on ${capacity(context)}.`,
};
