import { Readable } from 'node:stream';
import { Controller, Delete, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '#libs/domain/refusal.js';
import { Guesses } from '../access/guesses.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { BACK_OFFICE, Endpoint, EVERY_ROLE, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { intervalOf, PathId } from '../http/schemas.js';
import { SecretSeed } from '../http/secret-seed.js';
import { GetFeed, GetResourceCalendar, IssueFeed, RevokeFeed } from './calendar-feed.handlers.js';
import { FeedView, IssuedFeed, LiveQuery } from './feeds.schemas.js';
import { LiveAvailability } from './live-availability.js';

@ApiTags('Feeds')
@Controller('v1')
export class FeedsController extends BusController {
  @Inject(LiveAvailability) private readonly live!: LiveAvailability;
  @Inject(Guesses) private readonly guesses!: Guesses;

  @Post('resources/:id/calendar-feed')
  @Endpoint("Give a resource's calendar a secret address, in place of any other", {
    allow: STAFF,
    status: 201,
    answers: IssuedFeed,
  })
  issueCalendarFeed(@TheCall() call: Call, @PathId() id: string, @SecretSeed() seed: string) {
    return this.commands.execute(new IssueFeed(call, id, seed));
  }

  @Get('resources/:id/calendar-feed')
  @Endpoint("Whether a resource's calendar has an address", {
    allow: BACK_OFFICE,
    answers: FeedView,
  })
  getCalendarFeed(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetFeed(call, id));
  }

  @Delete('resources/:id/calendar-feed')
  @Endpoint("Revoke the address of a resource's calendar", { allow: STAFF, answers: FeedView })
  revokeCalendarFeed(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new RevokeFeed(call, id));
  }

  @Get('calendars/:id/:token/bookings.ics')
  @ApiProduces('text/calendar')
  @Endpoint("A resource's bookings, for a calendar app", { allow: 'anyone', answers: z.string() })
  async getResourceCalendar(
    @PathId() id: string,
    @Param('token', { schema: z.string() }) token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const calendar = await this.guesses.attempt('calendar addresses', reply.request, () =>
      this.queries.execute(new GetResourceCalendar(id, token)),
    );
    if (!calendar) throw new Refusal('not_found', 'There is no such calendar.');
    reply
      .type('text/calendar; charset=utf-8')
      .headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    return Readable.from(calendar, { objectMode: false });
  }

  @Get('availability/live')
  @ApiProduces('text/event-stream')
  @Endpoint('Availability as server-sent events: now, and whenever it changes', {
    allow: EVERY_ROLE,
    answers: z.string(),
  })
  streamAvailability(
    @TheCall() call: Call,
    @Query({ schema: LiveQuery }) query: LiveQuery,
    @Res() reply: FastifyReply,
  ) {
    return this.live.stream(call, query.resourceIds, intervalOf(query), reply);
  }
}
