import type { z } from 'zod';
import { API_KEY_EVENTS } from './access/api-key.js';
import { RECEIPT_EVENTS } from './access/receipt.js';
import { BOOKING_EVENTS } from './booking/booking-events.js';
import { CUSTOMER_EVENTS } from './customer/customer.js';
import { GUEST_LINK_EVENTS } from './guest/guest-link.js';
import { FEED_EVENTS } from './integration/calendar-feed.js';
import { WEBHOOK_EVENTS } from './integration/webhook.js';
import { CONTACT_EVENTS } from './mail/contact.js';
import { RESEND_EVENTS } from './mail/resend.js';
import { OFFERING_EVENTS } from './offering/offering.js';
import { PAYMENT_EVENTS } from './payment/payment-events.js';
import { RESOURCE_EVENTS } from './resource/resource.js';
import { SETTINGS_EVENTS } from './settings.js';
import { CLOCK_EVENTS } from './test-clock.js';
import { ENTRY_EVENTS } from './waitlist/entry.js';

/** The version of the storage format: the stream names, event names and payloads below. */
export const LOG_FORMAT = 1;

/** Every event type. Stored events hold instants as milliseconds; encoding by schema spells them out. */
export const EVENT_SCHEMAS: Readonly<Record<string, z.ZodType>> = {
  ...RESOURCE_EVENTS,
  ...OFFERING_EVENTS,
  ...BOOKING_EVENTS,
  ...PAYMENT_EVENTS,
  ...ENTRY_EVENTS,
  ...CUSTOMER_EVENTS,
  ...GUEST_LINK_EVENTS,
  ...CONTACT_EVENTS,
  ...RESEND_EVENTS,
  ...WEBHOOK_EVENTS,
  ...FEED_EVENTS,
  ...SETTINGS_EVENTS,
  ...API_KEY_EVENTS,
  ...RECEIPT_EVENTS,
  ...CLOCK_EVENTS,
};
