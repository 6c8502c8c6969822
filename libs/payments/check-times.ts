// Stripe rations reads: 500 for each payment taken, and no fewer than 10,000 a month. Webhooks bring the
// news, so these reads only make up for lost ones.
import { HOUR, MINUTE } from '#libs/domain/time.js';

/** About 2,900 reads a month. */
export const EVENTS_EVERY_MS = 15 * MINUTE;

/** Soon, for a customer who is waiting, and shortly before a hold can lapse, at 45 minutes or two hours. */
const EARLY_CHECKS_MS = [1, 4, 10, 20, 40, 45, 110].map((minutes) => minutes * MINUTE);
const LATER_EVERY_MS = 6 * HOUR;

/** How many times a payment or refund that is still unsettled at this age should have been checked. */
export const checksDueBy = (ageMs: number) =>
  EARLY_CHECKS_MS.filter((at) => at <= ageMs).length + Math.floor(Math.max(0, ageMs) / LATER_EVERY_MS);
