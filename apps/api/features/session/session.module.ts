import { Module } from '@nestjs/common';
import { BrowserSessions } from './browser-sessions.js';
import { SessionController } from './session.controller.js';

@Module({ controllers: [SessionController], providers: [BrowserSessions], exports: [BrowserSessions] })
export class SessionModule {}
