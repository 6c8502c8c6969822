import type { Booking } from '#libs/domain/booking/booking.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Refusal } from '#libs/domain/refusal.js';
import { checkIn, refusalFor, undoCheckIn } from '#libs/domain/tickets/check-in.js';
import { ticketsIn } from '#libs/domain/tickets/ticket.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { TicketKeys } from './ticket-keys.js';
import { aboutBooking, basicsOf, TicketViews } from './ticket-views.js';
import type { CheckInView, NewCheckIn } from './tickets.schemas.js';

function viewOf(context: DecisionContext, booking: Booking, ticketId: string): CheckInView {
  const ticket = ticketsIn(booking).find(({ id }) => id === ticketId)!;
  return { ...basicsOf(booking, ticket), bookingId: booking.id, ...aboutBooking(context, booking) };
}

/** The scan has been recorded, so it succeeds even if the name cannot be read. */
const withAttendee = (views: TicketViews, view: CheckInView) =>
  views.withAttendees([view]).then(
    ([named]) => named!,
    () => ({ ...view, attendee: null }),
  );

@Command()
export class CheckIn {
  constructor(
    private readonly runner: CommandRunner,
    private readonly keys: TicketKeys,
    private readonly views: TicketViews,
  ) {}

  async execute({ request, scan }: WithRequest<{ scan: NewCheckIn }>): Promise<CheckInView> {
    const { code, scanId, scannedAt } = scan;
    const ticketId = scan.ticketId ?? (await this.keys.ticketIdIn(code!));
    // The answer does not repeat the code, which may be nearly right.
    if (!ticketId) throw new Refusal('not_found', 'That is not the code of a ticket.');
    try {
      const answer = await this.runner.commit(request, (context) => {
        const made = { ticketId, by: request.actor, scanId, scannedAt };
        const { booking, objection } = checkIn(context, request.caller, made);
        return objection ?? viewOf(context, booking, ticketId);
      });
      if ('message' in answer) throw refusalFor(answer);
      return await withAttendee(this.views, answer);
    } catch (error) {
      throw await this.withScannersName(error);
    }
  }

  private async withScannersName(error: unknown) {
    if (!(error instanceof Refusal && error.code === 'already_checked_in')) return error;
    const actor = error.details.checkedInBy as string;
    const checkedInBy = (await this.views.namesOf([actor]))(actor);
    return new Refusal(error.code, error.message, { ...error.details, checkedInBy });
  }
}

@Command()
export class UndoCheckIn {
  constructor(
    private readonly runner: CommandRunner,
    private readonly views: TicketViews,
  ) {}

  async execute({
    request,
    ...scan
  }: WithRequest<{ ticketId: string; scanId?: string }>): Promise<CheckInView> {
    const view = await this.runner.commit(request, (context) =>
      viewOf(context, undoCheckIn(context, request.caller, scan), scan.ticketId),
    );
    return withAttendee(this.views, view);
  }
}
