import { hash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Credentials } from '#libs/credentials/credential-store.js';
import { DAY, SECOND } from '#libs/domain/time.js';
import { visitorAt } from '../../platform/auth/failed-auth-limiter.js';

const COOKIE = 'holdfast_browser';
const BROWSERS_REMEMBERED = 20;

/** Someone who is not signed in. */
export interface Visitor {
  readonly network: string;
  /** A random cookie that outlasts sessions. It signs nobody in, and only earns a count of guesses of its own. */
  readonly browser: string;
}

export const visitorOf = ({ ip, cookies }: FastifyRequest): Visitor => ({
  network: visitorAt(ip),
  browser: /^[\w-]{43}$/.exec(cookies[COOKIE] ?? '')?.[0] ?? randomBytes(32).toString('base64url'),
});

export function setBrowserCookie(reply: FastifyReply, { browser }: Visitor, secure: boolean) {
  const maxAge = (365 * DAY) / SECOND;
  reply.setCookie(COOKIE, browser, { path: '/v1', httpOnly: true, sameSite: 'strict', secure, maxAge });
}

export const browserHash = (staffId: string, { browser }: Visitor) =>
  hash('sha256', `${staffId} ${browser}`, 'base64url');

export const withBrowser = (credentials: Credentials, browser: string) => ({
  credentials: {
    ...credentials,
    browsers: [...(credentials.browsers ?? []).filter((other) => other !== browser), browser].slice(
      -BROWSERS_REMEMBERED,
    ),
  },
});
