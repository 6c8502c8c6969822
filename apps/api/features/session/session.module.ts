import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { acceptSessionCookies } from './session-cookie.js';
import { SessionController } from './session.controller.js';
import { Sessions } from './sessions.js';

@Module({ imports: [], controllers: [SessionController], providers: [Sessions] })
export class SessionModule {
  /** Modules are made before the gate is set up, so this hook runs ahead of it. */
  constructor({ httpAdapter }: HttpAdapterHost, sessions: Sessions) {
    acceptSessionCookies(httpAdapter.getInstance<FastifyInstance>(), sessions);
  }
}
