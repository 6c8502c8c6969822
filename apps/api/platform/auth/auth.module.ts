import { Global, Module } from '@nestjs/common';
import { FailedAuthLimiter } from './failed-auth-limiter.js';
import { Keys } from './keys.js';
import { Roster } from './roster.js';
import { Sessions } from './sessions.js';

const providers = [Keys, Roster, Sessions, FailedAuthLimiter];

@Global()
@Module({ providers, exports: providers })
export class AuthModule {}
