import type { ENTRY_EVENTS, VoidReason } from '#libs/domain/waitlist/entry.js';
import { at, customer, during, resources, type SentencesFor } from './context.js';

const VOID_REASONS: Record<VoidReason, string> = {
  withdrawn: 'it was withdrawn',
  declined: 'its offer was declined',
  renewed: 'the occupant renewed',
  resource_withdrawn: 'its resource was withdrawn',
  sales_closed: 'sales for its time closed',
  not_offered: 'its time is no longer offered',
  customer_erased: 'its customer was erased',
  offering_changed: 'its offering changed',
};

export const WAITLIST_SENTENCES: SentencesFor<typeof ENTRY_EVENTS> = {
  EntryJoined: ({ customerId, quantity, offeringId, time }, context) =>
    `${customer(customerId, context)} joined the waitlist for ${quantity} × ${context.offeringName(offeringId)}${during(time, context)}.`,
  EntryRequeued: ({ resourceIds }, context) =>
    `Its offering changed, and the entry now waits for ${resources(resourceIds, context)}.`,
  OccupantChanged: ({ endsAt }, context) => `The stay ahead of the entry now ends on ${at(endsAt, context)}.`,
  OccupantLeft: 'The stay ahead of the entry is over, and with it the right to renew.',
  RenewalInvited: ({ endsAt }, context) => `The occupant is invited to renew before ${at(endsAt, context)}.`,
  EntryOffered: 'The waitlist entry was offered a hold.',
  EntryPromoted: 'The waitlist offer was accepted.',
  EntryVoided: ({ reason }) => `The waitlist entry ended, because ${VOID_REASONS[reason]}.`,
  EntryExpired: 'The waitlist entry, or its offer, ran out of time.',
};
