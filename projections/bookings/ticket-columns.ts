import type { Booking } from '#libs/domain/booking/booking.js';
import { hasTickets, usedTicketsOf } from '#libs/domain/booking/issued-tickets.js';
import { whyVoid } from '#libs/domain/tickets/ticket.js';
import { DAY } from '#libs/domain/time.js';
import { NEVER } from './stored-stage.js';

/** All are null for a booking that has no tickets. */
export interface TicketColumns {
  /** When it leaves the door's list. */
  tickets_until: number | null;
  tickets: number | null;
  /** Those that admit, or did. */
  tickets_valid: number | null;
  tickets_in: number | null;
  wrong_entries: number | null;
}

const NONE = {
  tickets_until: null,
  tickets: null,
  tickets_valid: null,
  tickets_in: null,
  wrong_entries: null,
};

export function ticketColumnsOf(booking: Booking): TicketColumns {
  if (!hasTickets(booking)) return NONE;
  const { time, quantity, cancellation, wrongEntries = [] } = booking;
  const entries = usedTicketsOf(booking).map(({ checkIn }) => checkIn!.at);
  // Stock has no end, so it stays on the list until a day after it is used up or cancelled.
  const spentAt = cancellation?.at ?? (entries.length === quantity ? Math.max(...entries) : undefined);
  return {
    tickets_until: time?.endsAt ?? (spentAt === undefined ? NEVER : spentAt + DAY),
    tickets: quantity,
    tickets_valid: whyVoid(booking) ? entries.length : quantity,
    tickets_in: entries.length,
    wrong_entries: wrongEntries.length,
  };
}
