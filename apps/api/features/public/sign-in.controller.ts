import { Body, Delete, Get, Post, Query } from '@nestjs/common';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { PublicBooking } from './cart-view.js';
import {
  GetMe,
  GuestPage,
  JoinAsVisitor,
  LinkToMyBooking,
  ListMyBookings,
  Me,
  PublicEntry,
} from './me.handlers.js';
import { CodeRequest, InLocale, PublicEntryRequest, SignInRequest } from './public.schemas.js';
import { Challenge, MailCode, SignedIn, SignIn, SignOut } from './sign-in.handlers.js';
import { PublicController, type SiteVisitor, TheVisitor } from './visitor-gate.js';

@PublicController()
export class PublicSignInController extends BusController {
  @Post('sign-in-codes')
  @Endpoint('Mail a code to an address', { allow: 'anyone', answers: Challenge, status: 201 })
  mailSignInCode(@TheVisitor() visitor: SiteVisitor, @Body({ schema: CodeRequest }) body: CodeRequest) {
    return this.send(MailCode, { visitor, ...body });
  }

  @Post('sign-ins')
  @Endpoint('Prove an address with its code', { allow: 'anyone', answers: SignedIn, status: 201 })
  signVisitorIn(@TheVisitor() visitor: SiteVisitor, @Body({ schema: SignInRequest }) attempt: SignInRequest) {
    return this.send(SignIn, { visitor, attempt });
  }

  @Get('me')
  @Endpoint('Read who is signed in', { allow: 'anyone', answers: Me })
  getMe(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) _: InLocale) {
    return this.send(GetMe, { visitor });
  }

  @Delete('me')
  @Endpoint('Sign out', { allow: 'anyone', status: 204 })
  signVisitorOut(@TheVisitor() visitor: SiteVisitor) {
    return this.send(SignOut, { visitor });
  }

  @Get('me/bookings')
  @Endpoint('List their latest bookings', { allow: 'anyone', answers: listOf(PublicBooking) })
  listMyBookings(@TheVisitor() visitor: SiteVisitor, @Query({ schema: InLocale }) { locale }: InLocale) {
    return this.send(ListMyBookings, { visitor, locale });
  }

  @Post('me/bookings/:id/link')
  @Endpoint('Get the page on which one of them can be changed or cancelled', {
    allow: 'anyone',
    answers: GuestPage,
  })
  linkToMyBooking(
    @TheVisitor() visitor: SiteVisitor,
    @PathId() id: string,
    @Query({ schema: InLocale }) _: InLocale,
  ) {
    return this.send(LinkToMyBooking, { visitor, id });
  }

  @Post('waitlist')
  @Endpoint('Join a waitlist. It needs a Customer-Token', {
    allow: 'anyone',
    answers: PublicEntry,
    status: 201,
  })
  joinAsVisitor(
    @TheVisitor() visitor: SiteVisitor,
    @Body({ schema: PublicEntryRequest }) entry: PublicEntryRequest,
  ) {
    return this.send(JoinAsVisitor, { visitor, entry });
  }
}
