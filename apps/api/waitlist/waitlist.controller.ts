import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { acceptOffer, leaveWaitlist } from '#libs/domain/waitlist/join.js';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { Endpoint, EVERY_ROLE, SELLERS } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PathId } from '../http/schemas.js';
import { ChangeEntry, GetEntry, JoinWaitlist, ListEntries } from './waitlist.handlers.js';
import { EntriesQuery, EntryView, NewEntry } from './waitlist.schemas.js';

@ApiTags('Waitlist')
@Controller('v1/waitlist')
export class WaitlistController extends BusController {
  @Post()
  @Endpoint('Join the queue for a time that is full', { allow: SELLERS, status: 201, answers: EntryView })
  joinWaitlist(@TheCall() call: Call, @Body({ schema: NewEntry }) entry: NewEntry) {
    return this.commands.execute(new JoinWaitlist(call, entry));
  }

  @Get()
  @Endpoint('List entries, oldest first', { allow: EVERY_ROLE, answers: listOf(EntryView) })
  listEntries(@TheCall() call: Call, @Query({ schema: EntriesQuery }) query: EntriesQuery) {
    return this.queries.execute(new ListEntries(call, query));
  }

  @Get(':id')
  @Endpoint('Read an entry', { allow: EVERY_ROLE, answers: EntryView })
  getEntry(@TheCall() call: Call, @PathId() id: string) {
    return this.queries.execute(new GetEntry(call, id));
  }

  @Post(':id/accept')
  @Endpoint("Accept an offer. Where approval applies, this is the owner's", {
    allow: SELLERS,
    answers: EntryView,
  })
  acceptOffer(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangeEntry(call, id, acceptOffer));
  }

  @Delete(':id')
  @Endpoint('Leave the queue, or decline an offer', { allow: SELLERS, answers: EntryView })
  leaveWaitlist(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ChangeEntry(call, id, leaveWaitlist));
  }
}
