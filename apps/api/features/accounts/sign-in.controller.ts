import { Body, Controller, Get, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { FailedAuthLimiter } from '../../platform/auth/failed-auth-limiter.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { BrowserSessions, Session } from '../session/index.js';
import {
  LinkToken,
  LinkView,
  PasswordByLink,
  PasswordSignIn,
  ResetRequest,
  SignInOptions,
} from './accounts.schemas.js';
import { PasswordLinks } from './password-links.js';
import {
  CheckSignIn,
  deadLink,
  GetSignInOptions,
  RequestReset,
  SetPasswordByLink,
} from './sign-in.handlers.js';
import { setBrowserCookie, visitorOf } from './visitor.js';

@ApiTags('Session')
@Controller('v1')
export class SignInController extends BusController {
  @Inject(BrowserSessions) private readonly sessions!: BrowserSessions;
  @Inject(PasswordLinks) private readonly links!: PasswordLinks;
  @Inject(FailedAuthLimiter) private readonly failedAuth!: FailedAuthLimiter;

  @Get('session/options')
  @Endpoint('What the sign-in page can offer', { allow: 'anyone', answers: SignInOptions })
  getSignInOptions() {
    return this.send(GetSignInOptions, {});
  }

  @Post('session/password')
  @Endpoint('Sign in with an address and a password', { allow: 'anyone', answers: Session })
  async signInWithPassword(
    @Body({ schema: PasswordSignIn }) body: PasswordSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const visitor = visitorOf(reply.request);
    const member = await this.send(CheckSignIn, { ...body, visitor });
    setBrowserCookie(reply, visitor, this.sessions.isSecure(reply.request));
    return this.sessions.beginAs(reply, member);
  }

  @Post('password-links')
  @Endpoint('Mail a link for a new password, if the address has an account', { allow: 'anyone', status: 204 })
  requestPasswordLink(@Body({ schema: ResetRequest }) body: ResetRequest, @Req() http: FastifyRequest) {
    return this.send(RequestReset, { ...body, visitor: visitorOf(http) });
  }

  /** A POST, so that the token is in no address. */
  @Post('password-links/inspect')
  @Endpoint('Whose link this is', { allow: 'anyone', answers: LinkView })
  async inspectPasswordLink(
    @Body({ schema: LinkToken }) { token }: LinkToken,
    @Req() http: FastifyRequest,
  ): Promise<LinkView> {
    const { name, email, secretsSet } = await this.personFor(token, http);
    return { name, email, isInvitation: !secretsSet };
  }

  @Post('password-links/use')
  @Endpoint('Set a password with a link, and end all sessions', { allow: 'anyone', status: 204 })
  async usePasswordLink(
    @Body({ schema: PasswordByLink }) body: PasswordByLink,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const [person, visitor] = [await this.personFor(body.token, reply.request), visitorOf(reply.request)];
    await this.send(SetPasswordByLink, { ...body, person, visitor });
    setBrowserCookie(reply, visitor, this.sessions.isSecure(reply.request));
  }

  private async personFor(token: string, http: FastifyRequest) {
    const person = await this.failedAuth.attempt('password links', http, () => this.links.personFor(token));
    if (!person) throw deadLink();
    return person;
  }
}
