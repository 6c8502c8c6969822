import { grantOf } from '../access/principal.js';
import type { Grant } from '../access/roles.js';
import { isLiveHold } from '../booking/booking.js';
import { readBooking } from '../cart/cart.js';
import type { DecisionContext } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { ownerAt, Resource } from '../resource/resource.js';
import { settingsOf } from '../settings/settings.js';
import { isOnSite } from '../site/presentation.js';
import { Entry } from '../waitlist/entry.js';
import { contactFor, customerRecipient, encryptedDetailsOf, STAFF_CONTACT } from './contact.js';
import { AUDIENCE } from './kinds.js';
import type { Notice, Subject } from './notices.js';

/** A notice as one recipient gets it. */
export interface Addressed {
  readonly recipient: string;
  readonly bookingIds: string[];
  readonly resourceIds: string[];
  readonly ownerIds: string[];
}

/** `actor` is who caused the news, as the log names them: a role, a colon and an id. */
export function addressNotice(context: DecisionContext, notice: Notice, actor: string): Addressed[] {
  const { actsAs } = grantOf(actor.split(':')[0]!);
  if (!isWorthTelling(context, notice, actsAs)) return [];

  const ownersOf = ({ resourceIds, madeAt = context.now }: Subject) =>
    resourceIds.map((id) => ownerAt(context.read(Resource, id), madeAt));
  const to = (recipient: string, subjects = notice.subjects): Addressed => ({
    recipient,
    bookingIds: subjects.flatMap(({ bookingId }) => bookingId ?? []),
    resourceIds: [...new Set(subjects.flatMap(({ resourceIds }) => resourceIds))],
    ownerIds: [...new Set(subjects.flatMap(ownersOf))].filter((id) => id !== undefined),
  });

  const audience = AUDIENCE[notice.kind];
  if (audience === 'customer') return notice.customerId ? [to(customerRecipient(notice.customerId))] : [];
  if (audience === 'staff') return [to(STAFF_CONTACT)];

  // A cart may hold bookings of several owners, and each is told only of their own.
  const contactsOf = (subject: Subject) => ownersOf(subject).map((ownerId) => contactFor(context, ownerId));
  const didIt = (contact: string) => actsAs === 'owner' || (actsAs === 'admin' && contact === STAFF_CONTACT);
  const wantsNews = (contact: string) =>
    encryptedDetailsOf(context, contact) &&
    (contact !== STAFF_CONTACT || settingsOf(context).staffBookingMail);
  return [...new Set(notice.subjects.flatMap(contactsOf))]
    .filter((contact) => audience === 'owners' || (wantsNews(contact) && !didIt(contact)))
    .map((contact) =>
      to(
        contact,
        notice.subjects.filter((subject) => contactsOf(subject).includes(contact)),
      ),
    );
}

/**
 * A notice is made from one stream, but mail about an offer depends on both its entry and its hold. This checks
 * the other.
 */
function isWorthTelling(
  context: DecisionContext,
  { kind, itemId, subjects }: Notice,
  actsAs: Grant['actsAs'],
) {
  // A visitor of the site has no other way back to an entry. A shop of the business's own keeps its id.
  if (kind === 'entry_joined')
    return isOnSite(context.read(Offering, context.read(Entry, itemId!)!.offeringId)!);
  if (kind === 'offer_accepted')
    return (
      (actsAs === 'admin' || actsAs === 'owner') &&
      isLiveHold(readBooking(context, subjects[0]!.bookingId!), context.now)
    );
  // An entry that ends with its offer has a message of its own.
  return kind !== 'offer_ended' || context.read(Entry, itemId!)?.status === 'promoted';
}
