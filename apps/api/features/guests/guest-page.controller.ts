import {
  type ArgumentsHost,
  Catch,
  Controller,
  type ExceptionFilter,
  Get,
  HttpException,
  Inject,
  Post,
  Req,
  Res,
  UseFilters,
  UseGuards,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { z } from 'zod';
import { cancelAsGuest } from '#libs/domain/guest/guest-changes.js';
import { Refusal } from '#libs/domain/refusal.js';
import { StripeRefused, StripeUnavailable } from '#libs/payments/errors.js';
import { LOG } from '../../platform/core/tokens.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { problemOf } from '../../platform/http/problems.js';
import { secured } from '../../platform/http/security-headers.js';
import { change, ChangeBooking } from '../bookings/index.js';
import { type Guest, GuestGate, TheGuest } from './guest-gate.js';
import { bookingPage } from './guest-page.js';
import { GuestPayments } from './guest-payments.js';
import { GetGuestBooking } from './guests.queries.js';
import { type Notice, NOTICES } from './notices.js';
import { type Page, problemPage } from './page.js';
import { RETURN_PAGE } from './payment-page.js';
import { ANSWER_PREFIX, answersIn } from './question-fields.js';

type PageRequest = FastifyRequest<{ Body?: Buffer; Params: { token: string } }>;

const Amount = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

/** Each form carries the amount that its page showed. */
const Form = z.union([
  z.strictObject({ cancelWithRefund: Amount, fee: Amount.default(0) }),
  z.strictObject({ pay: Amount, acceptTerms: z.literal('on').optional() }),
  z.strictObject({ pay: Amount, testCard: z.enum(['good', 'declined']) }),
]);

/** Anyone could add these to a link, so they change only what is shown. */
const PageQuery = z.object({
  pay: Amount.optional().catch(undefined),
  notice: z
    .enum(Object.keys(NOTICES) as Notice[])
    .optional()
    .catch(undefined),
  redirect_status: z.string().optional().catch(undefined),
});

const sendPage = (reply: FastifyReply, { source, policy }: Page) =>
  void secured(reply, policy).type('text/html; charset=utf-8').send(source);

/** Whatever goes wrong, a person reads it as a page. */
@Catch()
class PageFilter implements ExceptionFilter {
  constructor(@Inject(LOG) private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost) {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { status, detail } = problemOf(error, reply, this.log);
    sendPage(reply, problemPage(status < 500 ? detail : 'Something went wrong here. Try again shortly.'));
  }
}

/** The pages name no address of their own, so they work under whatever path `PUBLIC_URL` has. */
@ApiExcludeController()
@UseFilters(PageFilter)
@Controller('guest')
export class GuestPageController extends BusController {
  @Inject(GuestPayments) private readonly payments!: GuestPayments;
  @Inject(LOG) private readonly log!: Logger;

  @Get('return')
  @Endpoint('Where Stripe sends a guest back. It can do nothing', { allow: 'anyone' })
  showReturnPage(@Res() reply: FastifyReply) {
    sendPage(reply.header('x-robots-tag', 'noindex'), RETURN_PAGE);
  }

  @Get(':token')
  @UseGuards(GuestGate)
  @Endpoint('The page behind a guest link', { allow: 'anyone' })
  async showPage(
    @TheGuest() guest: Guest,
    @Req() { query, params }: PageRequest,
    @Res() reply: FastifyReply,
  ) {
    const { pay, notice, redirect_status = '' } = PageQuery.parse(query);
    const data = await this.send(GetGuestBooking, { id: guest.bookingId });
    if (pay === undefined) {
      const hasPaid = ['succeeded', 'processing', 'pending'].includes(redirect_status);
      const said = notice ?? (redirect_status === 'failed' ? 'declined' : undefined);
      return sendPage(
        reply,
        bookingPage(data, { takesCards: this.payments.takesCards, hasPaid, notice: said }),
      );
    }

    // Only a form starts a payment. Without one that is open, this is the Back button or an old tab.
    const { view, booking, card } = data;
    const due = view.checkout?.due ?? (view.canPayBalance ? view.balance : null);
    let outcome = due && due.amount !== pay ? withNotice('amount_changed') : '';
    if (due?.amount === pay && booking.account?.inFlight) {
      try {
        const form = await this.payments.formFor(guest, pay, {
          title: card.title,
          notice: notice && NOTICES[notice],
        });
        if (form) return sendPage(reply, form);
      } catch (error) {
        outcome = withNotice(this.whyNotPaid(error));
      }
    }
    void reply.redirect(params.token + outcome, 303);
  }

  /** Every outcome is a redirect, so that Back and reload never send a form again. */
  @Post(':token')
  @UseGuards(GuestGate)
  @Endpoint("The page's forms, which accept, pay and cancel", { allow: 'anyone', rawBody: true })
  async submitForm(
    @TheGuest() guest: Guest,
    @Req() { body, params }: PageRequest,
    @Res() reply: FastifyReply,
  ) {
    const fields = new URLSearchParams(String(body));
    const form = Form.safeParse(
      Object.fromEntries([...fields].filter(([name]) => !name.startsWith(ANSWER_PREFIX))),
    ).data;
    if (!form) throw new HttpException('The form was incomplete. Go back, and try again.', 400);
    const outcome =
      'cancelWithRefund' in form
        ? await this.cancel(guest, { expectedRefund: form.cancelWithRefund, expectedFee: form.fee })
        : await this.pay(guest, form, fields).catch((error: unknown) => withNotice(this.whyNotPaid(error)));
    void reply.redirect(params.token + outcome, 303);
  }

  private async cancel({ request, bookingId }: Guest, shown: { expectedRefund: number; expectedFee: number }) {
    try {
      await this.send(ChangeBooking, { request, ...change(bookingId, cancelAsGuest, shown) });
      return '';
    } catch (error) {
      if (error instanceof Refusal) return withNotice('not_cancelled');
      throw error;
    }
  }

  private async pay(
    guest: Guest,
    form: Extract<z.output<typeof Form>, { pay: number }>,
    fields: URLSearchParams,
  ) {
    if ('testCard' in form) {
      const isTaken = await this.payments.payWithTestCard(guest, form.pay, form.testCard);
      return isTaken ? '' : `${withNotice('declined')}&pay=${form.pay}`;
    }
    const { view } = await this.send(GetGuestBooking, { id: guest.bookingId });
    const answers = answersIn(fields, view.checkout?.questions ?? []);
    const shown = { expectedAmount: form.pay, acceptTerms: Boolean(form.acceptTerms), answers };
    const { paymentIntentId } = await this.payments.ask(guest, shown);
    if (paymentIntentId) return `?pay=${form.pay}`;
    return form.pay ? withNotice('nothing_due') : '';
  }

  private whyNotPaid(err: unknown): Notice {
    if (err instanceof Refusal && err.code === 'invalid_request') return 'answers_required';
    if (err instanceof Refusal) return err.code in NOTICES ? (err.code as Notice) : 'not_paid';
    if (!(err instanceof StripeUnavailable || err instanceof StripeRefused)) throw err;
    this.log.warn({ err }, 'A guest could not pay');
    return 'cards_down';
  }
}

const withNotice = (notice: Notice) => `?notice=${notice}`;
