import type { z } from 'zod';
import { API_KEY_EVENTS } from '../access/api-key.js';
import { RECEIPT_EVENTS } from '../access/receipt.js';
import { BOOKING_EVENTS } from '../booking/booking-events.js';
import { BULK_EVENTS } from '../bulk/bulk-action.js';
import { CUSTOMER_EVENTS } from '../customer/customer.js';
import { GUEST_LINK_EVENTS } from '../guest/guest-link.js';
import { FEED_EVENTS } from '../integration/calendar-feed.js';
import { WEBHOOK_EVENTS } from '../integration/webhook.js';
import { CONTACT_EVENTS } from '../mail/contact.js';
import { RESEND_EVENTS } from '../mail/resend.js';
import { NETWORK_EVENTS } from '../network/network.js';
import { REWORDING_EVENTS } from '../mail/rewording.js';
import { OFFERING_EVENTS } from '../offering/offering-events.js';
import { PAYMENT_EVENTS } from '../payment/payment-events.js';
import { PROMO_EVENTS } from '../promo/promo-code.js';
import { RESOURCE_EVENTS } from '../resource/resource-events.js';
import { SETTINGS_EVENTS } from '../settings/settings.js';
import { STAFF_EVENTS } from '../staff/staff.js';
import { CLOCK_EVENTS } from '../test-clock.js';
import type { EventOf } from '../values.js';
import { ENTRY_EVENTS } from '../waitlist/entry.js';

/** The version of the storage format: the stream names, event names and payloads below. */
export const LOG_FORMAT = 2;

/**
 * Every event type, in today's shape. These schemas share nothing with those of requests, so a limit, a default
 * or a field of a request can change while stored events stay readable. They hold instants as milliseconds;
 * encoding by schema spells them out.
 */
const EVENTS = {
  ...RESOURCE_EVENTS,
  ...OFFERING_EVENTS,
  ...PROMO_EVENTS,
  ...BOOKING_EVENTS,
  ...PAYMENT_EVENTS,
  ...ENTRY_EVENTS,
  ...BULK_EVENTS,
  ...CUSTOMER_EVENTS,
  ...NETWORK_EVENTS,
  ...GUEST_LINK_EVENTS,
  ...CONTACT_EVENTS,
  ...RESEND_EVENTS,
  ...REWORDING_EVENTS,
  ...WEBHOOK_EVENTS,
  ...FEED_EVENTS,
  ...SETTINGS_EVENTS,
  ...API_KEY_EVENTS,
  ...STAFF_EVENTS,
  ...RECEIPT_EVENTS,
  ...CLOCK_EVENTS,
};

export const EVENT_SCHEMAS: Readonly<Record<string, z.ZodType>> = EVENTS;

export type AnyEvent = EventOf<typeof EVENTS>;
