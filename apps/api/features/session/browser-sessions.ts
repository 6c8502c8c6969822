import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { accessView } from '#libs/domain/access/access.js';
import { grantOf } from '#libs/domain/access/principal.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { Member } from '#libs/domain/staff/staff.js';
import { Roster } from '../../platform/auth/roster.js';
import { csrfTokenOf, Sessions } from '../../platform/auth/sessions.js';
import type { Identity } from '../../platform/core/request-context.js';
import { sessionTokenOf, setSessionCookie } from '../../platform/http/session-cookie.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import type { Session } from './session-view.js';

/** A browser has one session at a time, in its cookie. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly sessions: Sessions,
    private readonly roster: Roster,
    @Inject(CONFIG) private readonly config: Config,
  ) {}

  async beginWithKey(reply: FastifyReply, identity: Identity, key: string) {
    const token = await this.sessions.open(identity, key);
    await this.replace(reply, token);
    return this.view(identity, token);
  }

  async beginAs(reply: FastifyReply, member: Member) {
    const token = await this.sessions.openFor(member, reply.request.headers['user-agent']);
    const identity = await this.sessions.identify(token);
    if (!identity) throw new Refusal('unauthorized', 'The account has just been changed. Sign in again.');
    await this.replace(reply, token);
    return this.view(identity, token);
  }

  async current(request: FastifyRequest) {
    const token = sessionTokenOf(request);
    const identity = token && (await this.sessions.identify(token));
    return identity ? this.view(identity, token) : null;
  }

  end(reply: FastifyReply) {
    return this.replace(reply);
  }

  /** A browser says in Origin how it reached us, which holds behind any proxy. */
  isSecure({ headers }: FastifyRequest) {
    return (headers.origin ?? this.config.PUBLIC_URL ?? '').startsWith('https:');
  }

  private async replace(reply: FastifyReply, token?: string) {
    const earlier = sessionTokenOf(reply.request);
    if (earlier) await this.sessions.close(earlier);
    setSessionCookie(reply.header('cache-control', 'no-store'), token, this.isSecure(reply.request));
  }

  private async view({ caller, staff }: Identity, token: string): Promise<Session> {
    const { name, email } = (staff && (await this.roster.find(staff.id))) ?? {};
    return {
      ...accessView(caller),
      person: staff
        ? { id: staff.id, name: name ?? '', email: email ?? '', needsAuthenticator: staff.needsAuthenticator }
        : null,
      permissions: [...grantOf(caller.role).permissions],
      sandbox: this.config.sandbox,
      csrfToken: csrfTokenOf(token),
    };
  }
}
