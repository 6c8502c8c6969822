import { fileURLToPath } from 'node:url';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const BUILT_PAGES = fileURLToPath(new URL('../../../web', import.meta.url));

const HEADERS = {
  // The component library sets styles from script, hence the one exception.
  'content-security-policy': [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

/** The pages hold no data and are open to all. Everything that they show comes through the API. */
export async function servePages(fastify: FastifyInstance) {
  await fastify.register(fastifyStatic, { root: BUILT_PAGES, serve: false, preCompressed: true });
  const open = { config: { rules: { allow: 'anyone' } } } as const;

  // An asset's name holds a hash of its content.
  fastify.get<{ Params: { name: string } }>('/admin/assets/:name', open, ({ params }, reply) =>
    reply.headers(HEADERS).sendFile(params.name, `${BUILT_PAGES}/assets`, { immutable: true, maxAge: '1y' }),
  );
  for (const path of ['/admin', '/admin/*']) {
    fastify.get(path, open, (_, reply) => reply.headers(HEADERS).sendFile('index.html'));
  }
  fastify.get('/', open, (_, reply) => reply.redirect('/admin'));
}
