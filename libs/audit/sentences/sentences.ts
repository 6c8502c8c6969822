/** Every event in plain words: names, local times and formatted money. */
import type { Fact } from '#libs/domain/decision-context.js';
import { type Language, LANGUAGES } from '#libs/languages/languages.js';
import { misfitOf } from '../readable.js';
import { BOOKING_SENTENCES } from './bookings.js';
import { BULK_SENTENCES } from './bulk.js';
import { CATALOGUE_SENTENCES } from './catalogue.js';
import type { Context, Sentences } from './context.js';
import { PAYMENT_SENTENCES } from './payments.js';
import { STAFF_SENTENCES } from './staff.js';
import { WAITLIST_SENTENCES } from './waitlist.js';

const nameOfLanguage = (code: string) => LANGUAGES[code as Language]?.englishName ?? code;

const SENTENCES: Sentences = {
  ...CATALOGUE_SENTENCES,
  ...BOOKING_SENTENCES,
  ...PAYMENT_SENTENCES,
  ...WAITLIST_SENTENCES,
  ...BULK_SENTENCES,
  ...STAFF_SENTENCES,
  PromoCodeDefined: ({ code, active }) =>
    `The promo code ${code} was saved${active ? '' : ', and is switched off'}.`,
  CustomerSaved: "The customer's name and contact details were saved.",
  CustomerErased: "The customer's personal data was erased.",
  CustomerGroupsSet: ({ groups }) => `The customer's groups became: ${groups.join(', ') || 'none'}.`,
  CustomerStartedCheckout: 'The customer opened a cart, and may have holds in no other.',
  NetworkTook: ({ quantity }) =>
    `${quantity} unpaid began to count towards the limit for a visitor's network.`,
  NetworkSettled: ({ ids }) =>
    `${ids.length} bookings or entries stopped counting towards a network's limit.`,
  NetworkCardFailed: "A failed attempt to pay was counted towards the limit for a visitor's network.",
  GuestLinkIssued: 'A guest link was made.',
  EntryLinkIssued: 'A guest link to a waitlist entry was made.',
  ContactSaved: 'An address for alerts was set.',
  ContactRemoved: 'An address for alerts was removed.',
  MailReworded: ({ kind, language, wording }) =>
    `The message "${kind.replaceAll('_', ' ')}" in ${nameOfLanguage(language)} ${Object.values(wording).some(Boolean) ? 'was reworded' : 'went back to its default wording'}.`,
  MessageResent: 'A message is to be sent again.',
  MessageUndeliverable: "The mail server refused a recipient's address for good.",
  WebhookEndpointAdded: ({ host }) => `Webhooks are to be sent to ${host}.`,
  WebhookEndpointRemoved: 'A webhook endpoint was removed.',
  WebhookEndpointDisabled: 'A webhook endpoint said that it is gone, so its messages are held back.',
  WebhookEndpointResumed: 'A webhook endpoint is to be sent all that it has missed.',
  WebhookRedeliveryRequested: 'A webhook is to be sent again.',
  CalendarFeedIssued: (_, { subject }) => `The calendar of ${subject} got a new secret address.`,
  CalendarFeedRevoked: (_, { subject }) => `The calendar address of ${subject} was revoked.`,
  SettingsChanged: 'The business settings were saved.',
  ApiKeyIssued: ({ name, role, resourceIds }) =>
    `The ${role} key "${name}" was made${resourceIds ? `, limited to ${resourceIds.join(', ')}` : ''}.`,
  ApiKeyRevoked: (_, { subject }) => `${subject} was revoked.`,
  ReceiptStored: 'The answer to a request was kept, so that a repeat of it changes nothing.',
  ClockAdvanced: ({ seconds }) =>
    `The sandbox's clock was moved on by ${seconds.toLocaleString('en-GB')} seconds.`,
};

/** For an event that is damaged, or from a newer release, it says what is wrong with it. */
export function sentenceFor(event: Fact, context: Context): string {
  const sentence = misfitOf(event) ?? SENTENCES[event.type as keyof Sentences];
  return typeof sentence === 'string' ? sentence : sentence(event.data as never, context);
}
