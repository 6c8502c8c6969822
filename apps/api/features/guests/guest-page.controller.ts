import {
  type ArgumentsHost,
  Catch,
  Controller,
  type ExceptionFilter,
  Get,
  Inject,
  Res,
  UseFilters,
  UseGuards,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { LOG } from '../../platform/core/tokens.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { problemOf } from '../../platform/http/problems.js';
import { sendSitePage } from '../site/index.js';
import { GuestGate } from './guest-gate.js';

/** The status says what went wrong, and the page puts it into the guest's language. */
@Catch()
class PageFilter implements ExceptionFilter {
  constructor(@Inject(LOG) private readonly log: Logger) {}

  catch(error: unknown, host: ArgumentsHost) {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    problemOf(error, reply, this.log);
    sendSitePage(reply).catch((failure: unknown) => reply.send(problemOf(failure, reply, this.log)));
  }
}

/** Each address gets the booking site's one document, which holds no data. Opening one changes nothing. */
@ApiExcludeController()
@UseFilters(PageFilter)
@Controller('guest')
export class GuestPageController {
  @Get(['pay', 'return'])
  @Endpoint('The card form, and where a bank sends a guest back. Stripe learns these addresses', {
    allow: 'anyone',
  })
  async showPaymentPage(@Res() reply: FastifyReply) {
    await sendSitePage(reply.header('cache-control', 'no-store'));
  }

  @Get(':token')
  @UseGuards(GuestGate)
  @Endpoint('The page behind a guest link', { allow: 'anyone' })
  async showPage(@Res() reply: FastifyReply) {
    await sendSitePage(reply);
  }
}
