import { Body, Controller, Delete, Get, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId } from '../../platform/http/schemas.js';
import { sessionTokenOf } from '../../platform/http/session-cookie.js';
import { BrowserSessions, Session } from '../session/index.js';
import {
  FirstCode,
  NewAuthenticator,
  OwnAccount,
  OwnPassword,
  PasswordChange,
  RecoveryCodes,
  SessionList,
} from './accounts.schemas.js';
import {
  BeginAuthenticator,
  ChangePassword,
  ConfirmAuthenticator,
  EndOwnSession,
  GetOwnAccount,
  ListSessions,
  RemoveOwnAuthenticator,
  ReplaceRecoveryCodes,
} from './own-account.handlers.js';
import { visitorOf } from './visitor.js';

/** Such a change ends all of the person's sessions, and answers with a new one for this browser. */
const RENEWS_SESSION = { allow: 'person', answers: Session } as const;

@ApiTags('Own account')
@Controller('v1/account')
export class OwnAccountController extends BusController {
  @Inject(BrowserSessions) private readonly sessions!: BrowserSessions;

  @Get()
  @Endpoint('Your account', { allow: 'person', answers: OwnAccount })
  getAccount(@CurrentRequest() request: RequestContext) {
    return this.send(GetOwnAccount, { request });
  }

  @Post('password')
  @Endpoint('Change your password, and end your other sessions', RENEWS_SESSION)
  async changePassword(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: PasswordChange }) body: PasswordChange,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const visitor = visitorOf(reply.request);
    return this.sessions.beginAs(reply, await this.send(ChangePassword, { request, visitor, ...body }));
  }

  @Post('authenticator')
  @Endpoint('Begin to add an authenticator', { allow: 'person', answers: NewAuthenticator })
  beginAuthenticator(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: OwnPassword }) body: OwnPassword,
  ) {
    return this.send(BeginAuthenticator, { request, ...body });
  }

  @Post('authenticator/confirm')
  @Endpoint('Switch it on with its first code, and end your other sessions', RENEWS_SESSION)
  async confirmAuthenticator(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: FirstCode }) body: FirstCode,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.sessions.beginAs(reply, await this.send(ConfirmAuthenticator, { request, ...body }));
  }

  @Post('authenticator/remove')
  @Endpoint('Remove your authenticator, and end your other sessions', RENEWS_SESSION)
  async removeAuthenticator(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: OwnPassword }) body: OwnPassword,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    return this.sessions.beginAs(reply, await this.send(RemoveOwnAuthenticator, { request, ...body }));
  }

  @Post('recovery-codes')
  @Endpoint('Replace your recovery codes', { allow: 'person', answers: RecoveryCodes })
  replaceRecoveryCodes(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: OwnPassword }) body: OwnPassword,
  ) {
    return this.send(ReplaceRecoveryCodes, { request, ...body });
  }

  @Get('sessions')
  @Endpoint('List where you are signed in', { allow: 'person', answers: SessionList })
  listOwnSessions(@Req() http: FastifyRequest) {
    return this.send(ListSessions, { id: http.identity!.staff!.id, token: sessionTokenOf(http) });
  }

  @Delete('sessions/:id')
  @Endpoint('End one of your sessions', { allow: 'person', status: 204 })
  endOwnSession(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(EndOwnSession, { request, id });
  }
}
