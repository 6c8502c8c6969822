import { fileURLToPath } from 'node:url';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { secured } from '../../platform/http/security-headers.js';

const BUILT_PAGES = fileURLToPath(new URL('../../../web', import.meta.url));

const POLICY = {
  'default-src': ["'self'"],
  // The component library sets styles from script.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:'],
};

// The door reads QR codes with WebAssembly.
const DOOR_POLICY = { ...POLICY, 'script-src': ["'self'", "'wasm-unsafe-eval'"] };

const asPage = (reply: FastifyReply) => secured(reply, POLICY, 'same-origin');

/** The pages hold no data and are open to all. Everything that they show comes through the API. */
export async function servePages(fastify: FastifyInstance) {
  await fastify.register(fastifyStatic, { root: BUILT_PAGES, serve: false, preCompressed: true });
  const open = { config: { rules: { allow: 'anyone' } } } as const;

  // An asset's name holds a hash of its content.
  fastify.get<{ Params: { name: string } }>('/admin/assets/:name', open, ({ params }, reply) =>
    asPage(reply).sendFile(params.name, `${BUILT_PAGES}/assets`, { immutable: true, maxAge: '1y' }),
  );
  fastify.get('/admin/door', open, (_, reply) =>
    secured(reply, DOOR_POLICY, 'same-origin')
      .header('permissions-policy', 'camera=(self)')
      .sendFile('door/index.html'),
  );
  fastify.get('/admin/door-worker.js', open, (_, reply) => asPage(reply).sendFile('door-worker.js'));
  for (const path of ['/admin', '/admin/*']) {
    fastify.get(path, open, (_, reply) => asPage(reply).sendFile('index.html'));
  }
  fastify.get('/', open, (_, reply) => reply.redirect('/admin'));
}
