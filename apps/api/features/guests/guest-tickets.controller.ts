import { Controller, Get, UseGuards } from '@nestjs/common';
import { ApiParam, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../platform/http/endpoint.js';
import { HolderTicketList, HolderTickets } from '../tickets/index.js';
import { type Guest, GuestGate, TheGuest } from './guest-gate.js';

@ApiTags('Guests')
@ApiParam({ name: 'token', type: String, description: 'The last part of a guest link.' })
@UseGuards(GuestGate)
@Controller('v1/guest/:token')
export class GuestTicketsController {
  constructor(private readonly tickets: HolderTickets) {}

  @Get('tickets')
  @Endpoint('Read its tickets, once it is confirmed', { allow: 'anyone', answers: HolderTicketList })
  listGuestTickets(@TheGuest() { bookingId }: Guest) {
    return this.tickets.list(bookingId);
  }

  @Get('tickets.pdf')
  @ApiProduces('application/pdf')
  @Endpoint('Download its tickets as a PDF', { allow: 'anyone' })
  getGuestTicketsPdf(@TheGuest() { bookingId }: Guest) {
    return this.tickets.pdf(bookingId);
  }
}
