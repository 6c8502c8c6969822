import { fastifyStatic } from '@fastify/static';
import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { secured } from '../../platform/http/security-headers.js';
import { BUILT_SITE, sendSitePage } from './site-page.js';
import { TimeZoneController } from './time-zone.controller.js';

async function serveSite(fastify: FastifyInstance) {
  await fastify.register(fastifyStatic, { root: `${BUILT_SITE}/assets`, serve: false, preCompressed: true });
  const open = { config: { rules: { allow: 'anyone' } } } as const;

  // An asset's name holds a hash of its content.
  fastify.get<{ Params: { name: string } }>('/book/assets/:name', open, ({ params }, reply) =>
    secured(reply).sendFile(params.name, { immutable: true, maxAge: '1y' }),
  );
  fastify.get('/embed.js', open, (_, reply) =>
    reply
      .header('cross-origin-resource-policy', 'cross-origin')
      .sendFile('embed.js', BUILT_SITE, { maxAge: '10m' }),
  );
  fastify.get('/book', open, (_, reply) => sendSitePage(reply, { mayBeFramed: true }));
  // One segment names an offering. The visitor's own pages have two, such as /book/my/cart.
  fastify.get<{ Params: { '*': string } }>('/book/*', open, ({ params }, reply) =>
    sendSitePage(reply, { mayBeFramed: !params['*'].includes('/') }),
  );
}

@Module({ controllers: [TimeZoneController] })
export class SiteModule {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit() {
    this.host.httpAdapter.getInstance<FastifyInstance>().register(serveSite);
  }
}
