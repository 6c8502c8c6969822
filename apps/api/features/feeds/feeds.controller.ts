import { Readable } from 'node:stream';
import { Controller, Delete, Get, Inject, Param, Post, Query, Res } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '#libs/domain/refusal.js';
import { FailedAuthLimiter } from '../../platform/auth/failed-auth-limiter.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { intervalOf, PathId } from '../../platform/http/schemas.js';
import { secured } from '../../platform/http/security-headers.js';
import { type Seeded, SeededRequest } from '../../platform/http/seeded-request.js';
import { GetFeed, GetResourceCalendar, IssueFeed, RevokeFeed } from './calendar-feed.handlers.js';
import { FeedView, IssuedFeed, LiveQuery } from './feeds.schemas.js';
import { LiveAvailability } from './live-availability.js';

@ApiTags('Feeds')
@Controller('v1')
export class FeedsController extends BusController {
  @Inject(LiveAvailability) private readonly live!: LiveAvailability;
  @Inject(FailedAuthLimiter) private readonly failedAuth!: FailedAuthLimiter;

  @Post('resources/:id/calendar-feed')
  @Endpoint("Give a resource's calendar a secret address, in place of any other", {
    allow: 'catalogue.edit',
    status: 201,
    answers: IssuedFeed,
  })
  issueCalendarFeed(@SeededRequest() { request, seed }: Seeded, @PathId() id: string) {
    return this.send(IssueFeed, { request, resourceId: id, seed });
  }

  @Get('resources/:id/calendar-feed')
  @Endpoint("Whether a resource's calendar has an address", {
    allow: 'back-office.read',
    answers: FeedView,
  })
  getCalendarFeed(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetFeed, { request, resourceId: id });
  }

  @Delete('resources/:id/calendar-feed')
  @Endpoint("Revoke the address of a resource's calendar", { allow: 'catalogue.edit', answers: FeedView })
  revokeCalendarFeed(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(RevokeFeed, { request, resourceId: id });
  }

  @Get('calendars/:id/:token/bookings.ics')
  @ApiProduces('text/calendar')
  @Endpoint("A resource's bookings, for a calendar app", { allow: 'anyone', answers: z.string() })
  async getResourceCalendar(
    @PathId() id: string,
    @Param('token', { schema: z.string() }) token: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const calendar = await this.failedAuth.attempt('calendar addresses', reply.request, () =>
      this.send(GetResourceCalendar, { resourceId: id, token }),
    );
    if (!calendar) throw new Refusal('not_found', 'There is no such calendar.');
    secured(reply).type('text/calendar; charset=utf-8').header('cache-control', 'no-store');
    return Readable.from(calendar, { objectMode: false });
  }

  @Get('availability/live')
  @ApiProduces('text/event-stream')
  @Endpoint('Availability as server-sent events: now, and whenever it changes', {
    allow: 'catalogue.read',
    answers: z.string(),
  })
  streamAvailability(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: LiveQuery }) query: LiveQuery,
    @Res() reply: FastifyReply,
  ) {
    return this.live.stream(request, query.resourceIds, intervalOf(query), reply);
  }
}
