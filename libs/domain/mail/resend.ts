/** Which messages go out again: when staff ask, and when a recipient gets a new address. */
import { z } from 'zod';
import { balanceOf, isActive, isTentative } from '../booking/booking.js';
import { bookingIn, cartOf } from '../cart/cart.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { deliveryEndsAt } from '../guest/delivery.js';
import { Refusal } from '../refusal.js';
import { DAY } from '../time.js';
import type { EventOf } from '../values.js';
import { addressOf } from './contact.js';
import { type Kind, tellsStatus } from './kinds.js';

export const RESEND_EVENTS = {
  MessageResent: z
    .object({
      messageId: z.string(),
      copyId: z.string().optional().describe('The id of the new message, if this one had gone out.'),
    })
    .describe('A message is to be sent again.'),
  MessageUndeliverable: z
    .object({ messageId: z.string() })
    .describe("The mail server refused a recipient's address for good, and staff are to be told."),
};
export type ResendEvent = EventOf<typeof RESEND_EVENTS>;

export const Resend: StreamType<null, ResendEvent> = {
  category: 'message',
  initial: null,
  evolve: () => null,
};

export const resendMessage = (context: DecisionContext, messageId: string, copyId?: string) =>
  context.record(Resend, messageId, { type: 'MessageResent', data: { messageId, copyId } });

export const noteUndeliverable = (context: DecisionContext, messageId: string) =>
  context.record(Resend, messageId, { type: 'MessageUndeliverable', data: { messageId } });

interface PastMessage {
  readonly kind: Kind;
  readonly status: string;
  readonly booking_ids: string[];
  readonly stream: string;
  readonly version: number;
  readonly created_at: number;
  readonly sent_at: number | null;
}

/** How long a message that could not be sent still goes out by itself, once it can. */
export const WORTH_SENDING_MS = DAY;

/** For the recent messages that were made while there was no mail server. */
export function sendHeldBack(
  context: DecisionContext,
  messages: { id: string; recipient: string; created_at: number }[],
) {
  for (const { id, recipient, created_at } of messages)
    if (created_at > addressOf(context, recipient).erasedAt) resendMessage(context, id);
}

/** The messages after this one that say where a booking stands. `all` are its recipient's, oldest first. */
const laterThan = (message: PastMessage, all: PastMessage[]) =>
  all.slice(all.indexOf(message) + 1).filter(tellsStatus);

const notToldOfIn = (later: PastMessage[], { booking_ids }: PastMessage) =>
  booking_ids.filter((id) => !later.some((each) => each.booking_ids.includes(id)));

/**
 * Refuses to send a message again once later news has replaced all that it says: a confirmation that arrived
 * after its own cancellation would read as the last word. A copy of the message is no such news.
 */
export function requireStillTrue(messageId: string, all: (PastMessage & { id: string })[]) {
  const message = all.find(({ id }) => id === messageId);
  if (!message || !tellsStatus(message)) return;
  const news = laterThan(message, all).filter(
    ({ stream, version }) => stream !== message.stream || version > message.version,
  );
  if (notToldOfIn(news, message).length) return;
  throw new Refusal(
    'invalid_transition',
    'The booking has changed since this message. Send the latest message about it instead.',
  );
}

/** Whether a booking's customer may yet need a link to it. */
function isOpen(context: DecisionContext, bookingId: string) {
  const { now } = context;
  // A log that was restored may be older than the messages.
  const booking = bookingIn(cartOf(context, bookingId), bookingId);
  if (!booking || !isActive(booking, now)) return false;
  const { time, delivery } = booking;
  if (delivery?.sentAt) return now < deliveryEndsAt(booking, delivery.expiresOn);
  return time ? now < time.endsAt : isTentative(booking) || balanceOf(booking) > 0;
}

/**
 * What a new address gets: whatever could not be sent in the last day, and a copy of the latest word on
 * each booking that is recent or still open, since the links that went to the old address have ended.
 */
export function forNewAddress<Message extends PastMessage>(
  context: DecisionContext,
  { recipient, savedAt }: { recipient: string; savedAt: number },
  messages: Message[],
) {
  const { erasedAt } = addressOf(context, recipient);
  const all = messages.filter(({ created_at }) => created_at > erasedAt);
  const isRecent = ({ created_at }: Message) => created_at > savedAt - WORTH_SENDING_MS;
  const isUnsent = ({ status }: Message) => status === 'no_address' || status === 'failed';
  const wentElsewhere = ({ sent_at }: Message) => sent_at !== null && sent_at < savedAt;

  const retries = all.filter((message) => isUnsent(message) && isRecent(message));
  const copies = all
    .filter((message) => tellsStatus(message) && !retries.includes(message))
    .filter((message) => isUnsent(message) || wentElsewhere(message))
    .map((message) => ({
      ...message,
      booking_ids: notToldOfIn(laterThan(message, all), message).filter(
        (id) => isRecent(message) || isOpen(context, id),
      ),
    }));
  return { retries, copies: copies.filter(({ booking_ids }) => booking_ids.length) };
}
