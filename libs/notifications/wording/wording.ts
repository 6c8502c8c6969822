import type { Kind } from '#libs/domain/mail/kinds.js';
import { ABOUT_BOOKINGS } from './bookings.js';
import type { Facts, Wording } from './facts.js';
import { ABOUT_MONEY } from './money.js';
import { TO_STAFF } from './staff.js';
import { ABOUT_WAITING } from './waitlist.js';

/** What each kind of message says: what happened, and what comes next. */
export const WORDING: Record<Kind, (facts: Facts) => Wording> = {
  ...ABOUT_BOOKINGS,
  ...ABOUT_WAITING,
  ...ABOUT_MONEY,
  ...TO_STAFF,
};
