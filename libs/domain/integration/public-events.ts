/** What integrators are told. Stored events may change shape; these names and payloads are a promise. */
import { z } from 'zod';
import { Cart } from '../cart/cart.js';
import { type Fact, streamId } from '../decision-context.js';
import { cartIdOf } from '../ids.js';
import { WEBHOOK_NAMES } from '../reactions/reactions.js';
import { ticketIdOf } from '../tickets/ticket.js';
import { Entry } from '../waitlist/entry.js';

export const PublicEventType = z.enum(WEBHOOK_NAMES.toSorted());
export type PublicEventType = z.output<typeof PublicEventType>;

/** Only ids that the service made, so nothing that is sent ever needs to be erased. */
export function publicDataOf({ stream, data }: Fact & { stream: string }) {
  const { bookingId, paymentId, refundId } = data as Partial<Record<string, string>>;
  const cartId = streamId(Cart, stream) ?? (bookingId && cartIdOf(bookingId));
  const { ticket } = data as { ticket?: number };
  const ticketId = ticket === undefined ? undefined : ticketIdOf(bookingId!, ticket);
  return { entryId: streamId(Entry, stream), bookingId, paymentId, refundId, cartId, ticketId };
}
