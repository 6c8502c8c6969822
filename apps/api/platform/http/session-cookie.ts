import type { FastifyReply, FastifyRequest } from 'fastify';
import { HOUR, SECOND } from '#libs/domain/time.js';

const COOKIE = 'holdfast_session';

export const SESSION_MS = 12 * HOUR;

export const sessionTokenOf = ({ cookies }: FastifyRequest) => cookies[COOKIE];

/** With no token, it removes the cookie. */
export function setSessionCookie(reply: FastifyReply, token: string | undefined, secure: boolean) {
  const options = { path: '/', httpOnly: true, sameSite: 'strict', secure } as const;
  if (token) reply.setCookie(COOKIE, token, { ...options, maxAge: SESSION_MS / SECOND });
  else reply.clearCookie(COOKIE, options);
}
