import { Get, Query } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { Endpoint } from '../../platform/http/endpoint.js';
import { HolderTicketList, HolderTickets } from '../tickets/index.js';
import { type Guest, GuestRoutes, TheGuest } from './guest-gate.js';
import { InLanguage } from './guests.schemas.js';

@GuestRoutes()
export class GuestTicketsController {
  constructor(private readonly tickets: HolderTickets) {}

  @Get('tickets')
  @Endpoint('Read its tickets, once it is confirmed', { allow: 'anyone', answers: HolderTicketList })
  listGuestTickets(@TheGuest() { bookingId }: Guest, @Query({ schema: InLanguage }) { locale }: InLanguage) {
    return this.tickets.list(bookingId, locale ? { locale } : undefined);
  }

  @Get('tickets.pdf')
  @ApiProduces('application/pdf')
  @Endpoint('Download its tickets as a PDF', { allow: 'anyone' })
  getGuestTicketsPdf(
    @TheGuest() { bookingId }: Guest,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    return this.tickets.pdf(bookingId, locale ? { locale } : undefined);
  }
}
