import { Body, Get, Inject, Post, Query, UseFilters } from '@nestjs/common';
import type { z } from 'zod';
import {
  moveAsGuest,
  previewMove,
  previewReduction,
  reduceAsGuest,
} from '#libs/domain/guest/guest-changes.js';
import { previewRenewal, renewAsGuest } from '#libs/domain/guest/renewal.js';
import { newId } from '../../platform/core/ids.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { DatesQuery } from '../../platform/http/schemas.js';
import { change, ChangeBooking } from '../bookings/index.js';
import { PaymentAsk, StripeConnection } from '../payments/index.js';
import { PublicProblems } from '../public/index.js';
import { type Guest, GuestRoutes, TheGuest } from './guest-gate.js';
import { TimesAnHour } from './guest-rate-limit.js';
import { GuestBooking, GuestNights, GuestPreview, GuestSlots } from './guest-views.js';
import { AskGuestToPay } from './guests.commands.js';
import { FindGuestNights, FindGuestSlots } from './free-times.queries.js';
import { GetGuestBooking, PreviewForGuest } from './guests.queries.js';
import {
  GuestMove,
  GuestReduction,
  GuestRenewal,
  GuestSlotsQuery,
  InLanguage,
  MovePreview,
  ReductionPreview,
  RenewalPreview,
} from './guests.schemas.js';

/** Each change has a preview, whose amounts it takes as `expected`. */
@GuestRoutes()
@UseFilters(PublicProblems)
export class GuestChangesController extends BusController {
  @Inject(StripeConnection) private readonly stripe!: StripeConnection;

  @Get('slots')
  @Endpoint('List the starts that it could move to', { allow: 'anyone', answers: GuestSlots })
  findGuestSlots(@TheGuest() guest: Guest, @Query({ schema: GuestSlotsQuery }) query: GuestSlotsQuery) {
    return this.send(FindGuestSlots, { ...guest, query });
  }

  @Get('nights')
  @Endpoint('List the nights that it could move to', { allow: 'anyone', answers: GuestNights })
  findGuestNights(
    @TheGuest() guest: Guest,
    @Query({ schema: DatesQuery }) query: z.output<typeof DatesQuery>,
  ) {
    return this.send(FindGuestNights, { ...guest, query });
  }

  @Post('move/preview')
  @Endpoint('See what a move costs or gives back', { allow: 'anyone', answers: GuestPreview })
  previewGuestMove(
    @TheGuest() { bookingId: id }: Guest,
    @Body({ schema: MovePreview }) when: MovePreview,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    const move = { ...when, check: this.stripe.check };
    return this.send(PreviewForGuest, { id, locale, preview: (context) => previewMove(context, id, move) });
  }

  @Post('move')
  @TimesAnHour(30)
  @Endpoint('Move it, or hold the new time and get a PaymentIntent if that costs more', {
    allow: 'anyone',
    answers: PaymentAsk,
  })
  moveAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestMove }) move: GuestMove) {
    return this.send(AskGuestToPay, {
      ...guest,
      replaces: 'booking',
      decide: (context, { check }) => moveAsGuest(context, guest.bookingId, { ...move, check }),
    });
  }

  @Post('reduce/preview')
  @Endpoint('See what returning a part of it gives back', { allow: 'anyone', answers: GuestPreview })
  previewGuestReduction(
    @TheGuest() { bookingId: id }: Guest,
    @Body({ schema: ReductionPreview }) body: ReductionPreview,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    return this.send(PreviewForGuest, {
      id,
      locale,
      preview: (context) => previewReduction(context, id, body),
    });
  }

  @Post('reduce')
  @TimesAnHour(30)
  @Endpoint('Return a part of it, such as one ticket', { allow: 'anyone', answers: GuestBooking })
  async reduceAsGuest(
    @TheGuest() { request, bookingId }: Guest,
    @Body({ schema: GuestReduction }) body: GuestReduction,
  ) {
    await this.send(ChangeBooking, { request, ...change(bookingId, reduceAsGuest, body) });
    return this.send(GetGuestBooking, { id: bookingId, afterChange: true });
  }

  @Post('renew/preview')
  @Endpoint('See what staying on costs', { allow: 'anyone', answers: GuestPreview })
  previewGuestRenewal(
    @TheGuest() { bookingId: id }: Guest,
    @Body({ schema: RenewalPreview }) until: RenewalPreview,
    @Query({ schema: InLanguage }) { locale }: InLanguage,
  ) {
    return this.send(PreviewForGuest, {
      id,
      locale,
      preview: (context) => previewRenewal(context, id, until, newId),
    });
  }

  @Post('renew')
  @TimesAnHour(30)
  @Endpoint('Book the time that follows it, and get a PaymentIntent if that costs something', {
    allow: 'anyone',
    answers: PaymentAsk,
  })
  renewAsGuest(@TheGuest() guest: Guest, @Body({ schema: GuestRenewal }) renewal: GuestRenewal) {
    return this.send(AskGuestToPay, {
      ...guest,
      replaces: 'renewal',
      hasAnswers: renewal.answers !== undefined,
      decide: (context, tools) => renewAsGuest(context, guest.bookingId, { ...renewal, ...tools }, newId),
    });
  }
}
