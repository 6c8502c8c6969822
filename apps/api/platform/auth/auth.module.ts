import { Global, Module } from '@nestjs/common';
import { FailedAuthLimiter } from './failed-auth-limiter.js';
import { Keys } from './keys.js';
import { Sessions } from './sessions.js';

@Global()
@Module({ providers: [Keys, Sessions, FailedAuthLimiter], exports: [Keys, Sessions, FailedAuthLimiter] })
export class AuthModule {}
