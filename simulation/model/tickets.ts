import type { Catalogue } from './catalogue.js';
import { isTentative, isVoid, type Sale } from './sales.js';
import { must } from './violation.js';

export interface TicketData {
  readonly ticket?: number;
  readonly scanId?: string;
  readonly scannedAt?: number;
  readonly withdrawnTickets?: number[];
  readonly by?: string;
}

interface Visit {
  /** The tickets on which someone is in. */
  inside: Set<number>;
  /** Those that have ever got in. */
  known: Set<number>;
  givenUp: Set<number>;
  endsAt: number;
}

const MINUTE = 60_000;

/** No more people get in than have places, each in their time, and nobody who is in gets their place back to use or sell. */
export class Tickets {
  private readonly visits = new Map<Sale, Visit>();
  private readonly scanIds = new Set<string>();

  constructor(private readonly catalogue: Catalogue) {}

  /** `sale` has followed the event already. */
  apply(type: string, data: TicketData, sale: Sale, now: number) {
    const endsAt = sale.time?.endsAt ?? Infinity;
    if (!this.visits.has(sale))
      this.visits.set(sale, { inside: new Set(), known: new Set(), givenUp: new Set(), endsAt });
    const visit = this.visits.get(sale)!;
    const { inside, givenUp } = visit;
    const isReplaced = type === 'TicketsReplaced' || type === 'BookingTransferred';
    const { withdrawnTickets = isReplaced ? [...visit.known] : [] } = data;

    const givesAllUp = type === 'BookingCancelled' || type === 'BookingMoved';
    must(
      'free lunch',
      !(givesAllUp && data.by === 'customer' && inside.size),
      () => `Someone is in on ${sale.id}, and then comes its customer's ${type}.`,
    );
    const isLater = type === 'BookingMoved' && sale.time!.startsAt >= visit.endsAt;
    if (isLater || !sale.terms.issuesTickets) inside.clear();
    visit.endsAt = endsAt;
    for (const ticket of withdrawnTickets) {
      givenUp.add(ticket);
      inside.delete(ticket);
    }
    if (type === 'CheckInUndone') inside.delete(data.ticket!);
    if (type === 'TicketCheckedIn') this.admit(sale, visit, data, data.scannedAt ?? now);
  }

  private admit(
    sale: Sale,
    { inside, known, givenUp, endsAt }: Visit,
    { ticket, scanId }: TicketData,
    at: number,
  ) {
    const check = (holds: unknown, fault: string) =>
      must('admitted once', holds, () => `Ticket ${ticket} of ${sale.id} got in, though ${fault}.`);
    const { doorsOpenMinutes = 60 } = this.catalogue.offerings.get(sale.offeringId)!;
    const opensAt = (sale.time?.startsAt ?? -Infinity) - doorsOpenMinutes * MINUTE;

    check(sale.terms.issuesTickets && !isTentative(sale) && !isVoid(sale), `it is ${sale.status}`);
    check(!givenUp.has(ticket!), 'it was given up');
    check(!inside.has(ticket!), 'it was in already');
    check(inside.size < sale.quantity, 'all who have a place are in');
    check(!this.scanIds.has(scanId!), 'that scan had been counted before');
    check(opensAt <= at && at < endsAt, 'that was not its time');
    inside.add(ticket!);
    known.add(ticket!);
    this.scanIds.add(scanId!);
  }
}
