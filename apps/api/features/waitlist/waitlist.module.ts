import { Module } from '@nestjs/common';
import { QueueServer } from './queue-server.js';
import { WaitlistController } from './waitlist.controller.js';
import { ChangeEntry, GetEntry, JoinWaitlist, ListEntries } from './waitlist.handlers.js';

@Module({
  controllers: [WaitlistController],
  providers: [QueueServer, JoinWaitlist, ChangeEntry, GetEntry, ListEntries],
})
export class WaitlistModule {}
