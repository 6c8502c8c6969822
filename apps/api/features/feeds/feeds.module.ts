import { Module } from '@nestjs/common';
import { GetFeed, GetResourceCalendar, IssueFeed, RevokeFeed } from './calendar-feed.handlers.js';
import { FeedsController } from './feeds.controller.js';
import { LiveAvailability } from './live-availability.js';

@Module({
  controllers: [FeedsController],
  providers: [LiveAvailability, IssueFeed, RevokeFeed, GetFeed, GetResourceCalendar],
})
export class FeedsModule {}
