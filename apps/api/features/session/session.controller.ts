import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { maySignIn } from '#libs/domain/access/principal.js';
import { forbidden, Refusal } from '#libs/domain/refusal.js';
import { Keys } from '../../platform/auth/keys.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { BrowserSessions } from './browser-sessions.js';
import { Session } from './session-view.js';

const SignIn = z.strictObject({ key: z.string().trim().max(1_000) });

@ApiTags('Session')
@Controller('v1/session')
export class SessionController {
  constructor(
    private readonly sessions: BrowserSessions,
    private readonly keys: Keys,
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
    return this.sessions.beginWithKey(reply, identity, key);
  }

  @Get()
  @Endpoint('Who is signed in, or null', { allow: 'anyone', answers: Session.nullable() })
  getSession(@Res({ passthrough: true }) reply: FastifyReply) {
    return this.sessions.current(reply.header('cache-control', 'no-store').request);
  }

  /** Open, because a session whose key has been revoked must still be able to end. */
  @Delete()
  @Endpoint('Sign out', { allow: 'anyone', status: 204 })
  signOut(@Res({ passthrough: true }) reply: FastifyReply) {
    return this.sessions.end(reply);
  }
}
