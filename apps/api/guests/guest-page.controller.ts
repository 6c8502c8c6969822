import {
  type ArgumentsHost,
  Catch,
  Controller,
  type ExceptionFilter,
  Get,
  HttpException,
  Post,
  Req,
  Res,
  UseFilters,
  UseGuards,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { cancelAsGuest } from '#libs/domain/guest/guest-link.js';
import { Refusal } from '#libs/domain/refusal.js';
import { ChangeBooking } from '../bookings/bookings.commands.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint } from '../http/endpoint.js';
import { type Guest, GuestGate, TheGuest } from './guest-gate.js';
import { bookingPage, PAGE_HEADERS, problemPage } from './guest-page.js';
import { GetGuestBooking } from './guests.queries.js';

const sendPage = (reply: FastifyReply, status: number, page: string) =>
  void reply.status(status).headers(PAGE_HEADERS).send(page);

/** What the gate refuses, a person reads as a page. */
@Catch(Refusal, HttpException)
class PageFilter implements ExceptionFilter {
  catch(error: Refusal | HttpException, host: ArgumentsHost) {
    const status =
      error instanceof HttpException ? error.getStatus() : error.code === 'not_found' ? 404 : 400;
    sendPage(host.switchToHttp().getResponse(), status, problemPage(error.message));
  }
}

/** It names no address of its own, so it works under whatever path `PUBLIC_URL` has. */
@ApiExcludeController()
@UseGuards(GuestGate)
@UseFilters(PageFilter)
@Controller('guest/:token')
export class GuestPageController extends BusController {
  @Get()
  @Endpoint('The page behind a guest link', { allow: 'anyone' })
  async showPage(@TheGuest() { bookingId }: Guest, @Res() reply: FastifyReply) {
    sendPage(reply, 200, bookingPage(await this.queries.execute(new GetGuestBooking(bookingId))));
  }

  @Post()
  @Endpoint("The page's form, which cancels", { allow: 'anyone', rawBody: true })
  async cancelFromPage(
    @TheGuest() { call, bookingId }: Guest,
    @Req() { body, params }: FastifyRequest<{ Body?: Buffer; Params: { token: string } }>,
    @Res() reply: FastifyReply,
  ) {
    const shown = /^cancelWithRefund=(\d{1,15})$/.exec(String(body))?.[1];
    if (!shown) throw new HttpException('The form was incomplete. Go back, and try again.', 400);
    try {
      await this.commands.execute(
        new ChangeBooking(call, bookingId, cancelAsGuest, { expectedRefund: Number(shown) }),
      );
      void reply.redirect(params.token, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sendPage(
        reply,
        409,
        bookingPage(await this.queries.execute(new GetGuestBooking(bookingId)), error.message),
      );
    }
  }
}
