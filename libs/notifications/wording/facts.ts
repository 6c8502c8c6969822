import type { Booking } from '#libs/domain/booking/booking.js';
import type { Payment, Refund } from '#libs/domain/payment/payment.js';
import type { Entry } from '#libs/domain/waitlist/entry.js';
import type { MessageId } from '#libs/languages/mail-messages.js';
import type { Translator } from '../translator.js';

/** As they stood when the news was made. Each kind reads only those that its notice names. */
export interface Facts {
  /** For the recipient's language. Staff get English. */
  readonly t: Translator;
  /** The first of `bookings`. */
  readonly booking: Booking;
  readonly bookings: Booking[];
  readonly entry: Entry;
  readonly payment: Payment;
  readonly refund: Refund;
  /** What staff wrote to everyone who is booked. */
  readonly announcement: { readonly subject: string; readonly text: string };
  /** The customer's name, or a stand-in for it. */
  readonly customer: string;
  readonly now: number;
  /** Whether a button will lead to the guest page. */
  readonly hasLink: boolean;
}

export interface Wording {
  readonly heading: string;
  /** What follows the greeting. The business may replace it, so it holds no amount and no deadline. */
  readonly opening?: MessageId;
  /** What the recipient must know, whatever the business's own words are. */
  readonly says?: (string | false | 0 | null | undefined)[];
  /** What the customer or the owner wrote, still encrypted. */
  readonly quote?: string;
  /** The button that leads to each booking's guest link. */
  readonly button?: MessageId;
  readonly calendar?: boolean;
  /** Whether it carries the tickets of its bookings, if they have any. */
  readonly tickets?: boolean;
}

export type Wordings = Record<string, (facts: Facts) => Wording>;

export const deadlineOf = ({ t, booking }: Facts) => t.instant(booking.expiresAt!, booking.timeZone);
