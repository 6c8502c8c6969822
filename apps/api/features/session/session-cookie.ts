import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden } from '#libs/domain/refusal.js';
import { isWrite } from '../../platform/http/request.js';
import { csrfTokenOf, SESSION_MS, type Sessions } from './sessions.js';

const COOKIE = 'holdfast_session';

export const tokenOf = ({ headers }: FastifyRequest) => parseCookie(headers.cookie ?? '')[COOKIE];

/** With no token, the cookie that removes it. */
export const cookieFor = (token: string | undefined, secure: boolean) =>
  stringifySetCookie({
    name: COOKIE,
    value: token ?? '',
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure,
    maxAge: token ? SESSION_MS / 1_000 : 0,
  });

/** Turns a session's cookie back into its key, so that the gate and all behind it know of keys alone. */
export function acceptSessionCookies(fastify: FastifyInstance, sessions: Sessions) {
  async function restoreKey(request: FastifyRequest, token: string) {
    const key = await sessions.keyOf(token);
    if (!key) return;
    if (isWrite(request) && request.headers['x-csrf-token'] !== csrfTokenOf(token)) {
      throw forbidden("A write by cookie needs the session's X-CSRF-Token.");
    }
    request.headers.authorization = `Bearer ${key}`;
  }

  fastify.addHook('onRequest', (request, reply, done) => {
    const token = !request.headers.authorization && tokenOf(request);
    if (!token || request.routeOptions.config.rules?.allow === 'anyone') return done();
    // A cache knows to keep out of an answer to a bearer key, but not of one to a cookie.
    reply.header('cache-control', 'no-store');
    restoreKey(request, token).then(() => done(), done);
  });
}
