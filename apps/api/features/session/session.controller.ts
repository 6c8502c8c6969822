import { Body, Controller, Delete, Get, Inject, Post, Req, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AccessView, accessView } from '#libs/domain/access/access.js';
import { grantOf, maySignIn } from '#libs/domain/access/principal.js';
import { PERMISSIONS } from '#libs/domain/access/roles.js';
import { forbidden, Refusal } from '#libs/domain/refusal.js';
import { Keys } from '../../platform/auth/keys.js';
import { csrfTokenOf, Sessions } from '../../platform/auth/sessions.js';
import type { Identity } from '../../platform/core/request-context.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { sessionTokenOf, setSessionCookie } from '../../platform/http/session-cookie.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';

const SignIn = z.strictObject({ key: z.string().trim().max(1_000) });

const Session = z
  .object({
    ...AccessView.shape,
    permissions: z.array(z.enum(PERMISSIONS)),
    sandbox: z.boolean(),
    csrfToken: z.string().describe('Send it as X-CSRF-Token with each write.'),
  })
  .meta({ id: 'Session' });

@ApiTags('Session')
@Controller('v1/session')
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly keys: Keys,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  @Post()
  @Endpoint("Exchange a staff member's key for a cookie", { allow: 'anyone', answers: Session })
  async signIn(
    @Body({ schema: SignIn }) { key }: z.output<typeof SignIn>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const identity = await this.keys.lookUp(reply.request, key);
    if (!identity) throw new Refusal('unauthorized', 'That is not a valid API key.');
    if (!maySignIn(identity.caller))
      throw forbidden(
        `A key with the role "${identity.caller.role}" belongs on a server, and cannot sign in.`,
      );
    await this.end(reply.request);
    const token = await this.sessions.open(identity, key);
    this.setCookie(reply, token);
    return this.view(identity, token);
  }

  @Get()
  @Endpoint('Who is signed in, or null', { allow: 'anyone', answers: Session.nullable() })
  async getSession(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply) {
    reply.header('cache-control', 'no-store');
    const token = sessionTokenOf(request);
    const identity = token && (await this.sessions.identify(token));
    return identity ? this.view(identity, token) : null;
  }

  /** Open, because a session whose key has been revoked must still be able to end. */
  @Delete()
  @Endpoint('Sign out', { allow: 'anyone', status: 204 })
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply) {
    await this.end(request);
    this.setCookie(reply);
  }

  private async end(request: FastifyRequest) {
    const token = sessionTokenOf(request);
    if (token) await this.sessions.close(token);
  }

  private view({ caller }: Identity, token: string): z.output<typeof Session> {
    return {
      ...accessView(caller),
      permissions: [...grantOf(caller.role).permissions],
      sandbox: this.config.sandbox,
      csrfToken: csrfTokenOf(token),
    };
  }

  /** A browser says in Origin how it reached us, which holds behind any proxy. */
  private setCookie(reply: FastifyReply, token?: string) {
    const origin = reply.request.headers.origin ?? this.config.PUBLIC_URL ?? '';
    setSessionCookie(reply.header('cache-control', 'no-store'), token, origin.startsWith('https:'));
  }
}
