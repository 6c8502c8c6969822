import { Body, Delete, Get, Patch, Post, Query, StreamableFile } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { cancelAsGuest, leaveWhileWaiting } from '#libs/domain/guest/guest-changes.js';

import { Refusal } from '#libs/domain/refusal.js';
import { answerQuestions } from '#libs/domain/selling/answering.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { change, ChangeBooking } from '../bookings/index.js';
import { ChangeEntry } from '../waitlist/index.js';
import { type Guest, GuestRoutes, TheGuest, TheWaitingGuest, type WaitingGuest } from './guest-gate.js';
import { TimesAnHour } from './guest-rate-limit.js';
import { GuestAnswers, GuestBooking, GuestDelivery, GuestEntry } from './guest-views.js';
import { GetGuestAnswers, GetGuestBooking, GetGuestCalendar, GetGuestEntry } from './guests.queries.js';
import { GuestAnswersPatch, GuestCancel, InLanguage } from './guests.schemas.js';

@GuestRoutes()
export class GuestsController extends BusController {
  @Get()
  @Endpoint('Read the booking behind a guest link', { allow: 'anyone', answers: GuestBooking })
  getGuestBooking(@TheGuest() { bookingId }: Guest, @Query({ schema: InLanguage }) { locale }: InLanguage) {
    return this.send(GetGuestBooking, { id: bookingId, locale });
  }

  @Get('delivery')
  @Endpoint('Read its delivery link, while that works', { allow: 'anyone', answers: GuestDelivery })
  async getGuestDelivery(@TheGuest() { bookingId }: Guest) {
    const { delivery } = await this.send(GetGuestBooking, { id: bookingId });
    if (!delivery?.url) throw new Refusal('not_found', 'No delivery link has been sent, or it has expired.');
    return delivery;
  }

  @Get('booking.ics')
  @ApiProduces('text/calendar')
  @Endpoint('Get it as a calendar file', { allow: 'anyone' })
  async getGuestCalendar(
    @TheGuest() { bookingId }: Guest,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    return new StreamableFile(Buffer.from(await this.send(GetGuestCalendar, { id: bookingId, locale })), {
      type: 'text/calendar; charset=utf-8',
      disposition: 'attachment; filename="booking.ics"',
    });
  }

  @Get('answers')
  @Endpoint('Read its questions and answers, while they can be changed', {
    allow: 'anyone',
    answers: GuestAnswers,
  })
  getGuestAnswers(@TheGuest() { bookingId }: Guest, @Query({ schema: InLanguage }) { locale }: InLanguage) {
    return this.send(GetGuestAnswers, { id: bookingId, locale });
  }

  @Patch('answers')
  @TimesAnHour(30)
  @Endpoint('Answer some of its questions', { allow: 'anyone', answers: GuestBooking })
  async answerAsGuest(
    @TheGuest() { request, bookingId }: Guest,
    @Body({ schema: GuestAnswersPatch }) body: GuestAnswersPatch,
  ) {
    await this.send(ChangeBooking, { request, ...change(bookingId, answerQuestions, body) });
    return this.send(GetGuestBooking, { id: bookingId, afterChange: true });
  }

  @Post('cancel')
  @Endpoint('Cancel it, with a refund by its policy', { allow: 'anyone', answers: GuestBooking })
  async cancelAsGuest(
    @TheGuest() { request, bookingId }: Guest,
    @Body({ schema: GuestCancel }) body: GuestCancel,
  ) {
    await this.send(ChangeBooking, { request, ...change(bookingId, cancelAsGuest, body) });
    return this.send(GetGuestBooking, { id: bookingId, afterChange: true });
  }

  @Get('waitlist-entry')
  @Endpoint('Read the waitlist entry behind a guest link', { allow: 'anyone', answers: GuestEntry })
  getGuestEntry(
    @TheWaitingGuest() { entryId }: WaitingGuest,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    return this.send(GetGuestEntry, { id: entryId, locale });
  }

  @Delete('waitlist-entry')
  @Endpoint('Leave the waitlist', { allow: 'anyone', answers: GuestEntry })
  async leaveWaitlistAsGuest(@TheWaitingGuest() { request, entryId }: WaitingGuest) {
    await this.send(ChangeEntry, { request, id: entryId, decide: leaveWhileWaiting });
    return this.send(GetGuestEntry, { id: entryId, afterChange: true });
  }
}
