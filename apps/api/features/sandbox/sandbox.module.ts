import { Module } from '@nestjs/common';
import { PaymentsModule } from '../payments/index.js';
import { SandboxController } from './sandbox.controller.js';
import { Sandbox } from './sandbox.js';

@Module({ imports: [PaymentsModule], controllers: [SandboxController], providers: [Sandbox] })
export class SandboxModule {}
