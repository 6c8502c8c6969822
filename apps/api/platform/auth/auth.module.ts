import { Global, Module } from '@nestjs/common';
import { FailedAuthLimiter } from './failed-auth-limiter.js';
import { Keys } from './keys.js';

@Global()
@Module({ providers: [Keys, FailedAuthLimiter], exports: [Keys, FailedAuthLimiter] })
export class AuthModule {}
