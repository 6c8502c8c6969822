import { fastifyHelmet } from '@fastify/helmet';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** A content security policy: for each directive, its sources. */
export type ContentPolicy = Readonly<Record<string, readonly string[]>>;

/** Only what a browser opens gets these headers. An answer in JSON needs none, and a hold should not pay for them. */
export const offerSecurityHeaders = (fastify: FastifyInstance) =>
  fastify.register(fastifyHelmet, {
    global: false,
    // Whether the whole domain keeps to HTTPS is for the proxy that ends TLS to say.
    strictTransportSecurity: false,
    // A bank or a wallet may confirm a payment in a window of its own.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    xFrameOptions: { action: 'deny' },
  });

const NOTHING_ALLOWED: ContentPolicy = {
  'default-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** The answer may load only what `allowed` names, and by default tells no other page its address. */
export function secured(
  reply: FastifyReply,
  allowed: ContentPolicy = {},
  referrer: 'no-referrer' | 'same-origin' = 'no-referrer',
) {
  reply.helmet({
    contentSecurityPolicy: { useDefaults: false, directives: { ...NOTHING_ALLOWED, ...allowed } },
    referrerPolicy: { policy: referrer },
  });
  return reply;
}
