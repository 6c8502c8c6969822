import type { FastifyReply } from 'fastify';
import helmet from 'helmet';

/** A content security policy: for each directive, its sources. */
export type ContentPolicy = Readonly<Record<string, readonly string[]>>;

const ON_EVERY_PAGE = {
  // Whether the whole domain keeps to HTTPS is for the proxy that ends TLS to say.
  strictTransportSecurity: false,
  // A bank or a wallet may confirm a payment in a window of its own.
  crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
  xFrameOptions: { action: 'deny' },
} as const;

const NOTHING_ALLOWED: ContentPolicy = {
  'default-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/**
 * The answer may load only what `allowed` names, and by default tells no other page its address.
 * Only what a browser opens needs this. Helmet's plugin for Fastify would add two hooks to every hold.
 */
export function secured(
  reply: FastifyReply,
  allowed: ContentPolicy = {},
  referrer: 'no-referrer' | 'same-origin' = 'no-referrer',
) {
  const setHeaders = helmet({
    ...ON_EVERY_PAGE,
    contentSecurityPolicy: { useDefaults: false, directives: { ...NOTHING_ALLOWED, ...allowed } },
    referrerPolicy: { policy: referrer },
  });
  setHeaders(reply.request.raw, reply.raw, (error) => {
    if (error) throw error as Error;
  });
  return reply;
}
