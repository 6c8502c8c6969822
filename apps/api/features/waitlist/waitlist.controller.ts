import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { acceptOffer, leaveWaitlist } from '#libs/domain/queueing/join.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PathId } from '../../platform/http/schemas.js';
import { ChangeEntry, GetEntry, JoinWaitlist, ListEntries } from './waitlist.handlers.js';
import { EntriesQuery, EntryView, NewEntry } from './waitlist.schemas.js';

@ApiTags('Waitlist')
@Controller('v1/waitlist')
export class WaitlistController extends BusController {
  @Post()
  @Endpoint('Join the queue for a time that is full', {
    allow: 'bookings.sell',
    status: 201,
    answers: EntryView,
  })
  joinWaitlist(@CurrentRequest() request: RequestContext, @Body({ schema: NewEntry }) entry: NewEntry) {
    return this.send(JoinWaitlist, { request, entry });
  }

  @Get()
  @Endpoint('List entries, oldest first', { allow: 'bookings.read', answers: listOf(EntryView) })
  listEntries(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: EntriesQuery }) query: EntriesQuery,
  ) {
    return this.send(ListEntries, { request, query });
  }

  @Get(':id')
  @Endpoint('Read an entry', { allow: 'bookings.read', answers: EntryView })
  getEntry(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(GetEntry, { request, id });
  }

  @Post(':id/accept')
  @Endpoint("Accept an offer. Where approval applies, this is the owner's", {
    allow: 'bookings.sell',
    answers: EntryView,
  })
  acceptOffer(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeEntry, { request, id, decide: acceptOffer });
  }

  @Delete(':id')
  @Endpoint('Leave the queue, or decline an offer', { allow: 'bookings.sell', answers: EntryView })
  leaveWaitlist(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ChangeEntry, { request, id, decide: leaveWaitlist });
  }
}
