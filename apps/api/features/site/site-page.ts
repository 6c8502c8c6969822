import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { FastifyReply } from 'fastify';
import { secured } from '../../platform/http/security-headers.js';

export const BUILT_SITE = fileURLToPath(new URL('../../../site', import.meta.url));

const STRIPE_JS = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const LINK = ['https://link.com', 'https://*.link.com'];

/** One document serves every step, so the policy names Stripe from the first. Nothing is fetched from it before payment. */
const POLICY = {
  'script-src': ["'self'", ...STRIPE_JS],
  'style-src': ["'self'"],
  // Stripe.js styles the frames that it adds.
  'style-src-attr': ["'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'https://*.stripe.com', ...LINK],
  'connect-src': ["'self'", 'https://api.stripe.com', ...LINK],
  'frame-src': [...STRIPE_JS, 'https://hooks.stripe.com', ...LINK],
};

/**
 * The site's one document, which holds no data. It names its files by relative addresses, so it works under whatever
 * path `PUBLIC_URL` has. Only a page on which nobody pays or manages a booking may be framed.
 */
export async function sendSitePage(reply: FastifyReply, { mayBeFramed = false } = {}) {
  const depth = reply.request.url.split('?')[0]!.split('/').length - 2;
  const page = await readFile(`${BUILT_SITE}/index.html`, 'utf8');
  secured(reply, mayBeFramed ? { ...POLICY, 'frame-ancestors': ['*'] } : POLICY);
  if (mayBeFramed) reply.raw.removeHeader('x-frame-options');
  else reply.header('x-robots-tag', 'noindex');
  if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-cache');
  return reply
    .type('text/html; charset=utf-8')
    .send(page.replaceAll('"./assets/', `"${'../'.repeat(depth) || './'}book/assets/`));
}
