import { Injectable } from '@nestjs/common';
import { balanceOf, type Booking, moneyOf } from '#libs/domain/booking/booking.js';
import { ticketsOf } from '#libs/domain/booking/issued-tickets.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { answerIn } from '#libs/domain/questions/answers.js';
import { type Ticket, ticketsIn, whyVoid } from '#libs/domain/tickets/ticket.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { Vault } from '#libs/privacy/vault.js';
import { keyNames } from '#projections/keys/queries.js';
import { Roster } from '../../platform/auth/roster.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { Basics, WithScans } from './tickets.schemas.js';

/** The attendee in it is still encrypted. */
export const basicsOf = (booking: Booking, { id, type, attendee, checkIn }: Ticket): Basics => ({
  id,
  type: type?.name ?? null,
  attendee: attendee ?? null,
  voidReason: whyVoid(booking) ?? null,
  checkedInAt: isoOrNull(checkIn?.at ?? null),
});

const offeringNameOf = (context: DecisionContext, { offeringId }: Booking) =>
  context.read(Offering, offeringId)?.name ?? offeringId;

export const aboutBooking = (context: DecisionContext, booking: Booking) => ({
  reference: referenceOf(booking.id),
  offeringId: booking.offeringId,
  offeringName: offeringNameOf(context, booking),
  due: balanceOf(booking) && !whyVoid(booking) ? moneyOf(booking, balanceOf(booking)) : null,
});

export const occasionOf = (context: DecisionContext, booking: Booking) => ({
  offeringId: booking.offeringId,
  offeringName: offeringNameOf(context, booking),
  timeZone: booking.timeZone,
  startsAt: isoOrNull(booking.time?.startsAt ?? null),
  endsAt: isoOrNull(booking.time?.endsAt ?? null),
});

/** Adds to tickets the names of their attendees, and of those who scanned them. */
@Injectable()
export class TicketViews {
  constructor(
    private readonly vault: Vault,
    private readonly readModels: ReadModels,
    private readonly roster: Roster,
  ) {}

  async withAttendees<View extends Basics>(views: View[]): Promise<View[]> {
    const open = await this.vault.opener(views.map(({ attendee }) => attendee));
    return views.map((view) => ({ ...view, attendee: answerIn(open(view.attendee)) as string | null }));
  }

  /** A list for each booking. */
  async withScans(bookings: Booking[], { namesStaff }: { namesStaff: boolean }): Promise<WithScans[][]> {
    const scans = bookings.flatMap(({ issued = [], wrongEntries = [] }) => [
      ...issued.flatMap(({ checkIn }) => checkIn ?? []),
      ...wrongEntries,
    ]);
    const nameOf = namesStaff ? await this.namesOf(scans.map(({ by }) => by)) : () => null;
    const views = await this.withAttendees(
      bookings.flatMap((booking) =>
        ticketsIn(booking).map((ticket) => ({
          ...basicsOf(booking, ticket),
          checkedInBy: ticket.checkIn ? nameOf(ticket.checkIn.by) : null,
          wrongEntries: (booking.wrongEntries ?? [])
            .filter((entry) => entry.ticket === ticket.number)
            .map(({ at, by, reason }) => ({ at: iso(at), by: nameOf(by), reason })),
        })),
      ),
    );
    return bookings.map((booking) => views.splice(0, ticketsOf(booking).length));
  }

  /** An actor is `<role>:<id>`. One whose name is not to be had is called by its role. */
  async namesOf(actors: string[]) {
    const ids = [...new Set(actors.flatMap((actor) => actor.split(':')[1] ?? []))];
    const names = ids.length
      ? await keyNames(await this.readModels.freshIfQuick(), ids).catch(() => undefined)
      : undefined;
    const people = ids.some((id) => !names?.has(id))
      ? await this.roster.namesOf(ids).catch(() => undefined)
      : undefined;
    return (actor: string) => {
      const [role = actor, id = ''] = actor.split(':');
      return names?.get(id) ?? people?.get(id) ?? role;
    };
  }
}
