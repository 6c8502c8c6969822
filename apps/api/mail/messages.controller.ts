import { Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Call } from '../core/call.js';
import { BusController } from '../http/bus-controller.js';
import { ADMIN, BACK_OFFICE, Endpoint, STAFF } from '../http/endpoint.js';
import { TheCall } from '../http/gate.js';
import { listOf, PageQuery, PathId } from '../http/schemas.js';
import { InboxMail, MessageList, MessagesQuery, MessageView } from './mail.schemas.js';
import { ListInbox, ListMessages, ResendMessage } from './messages.handlers.js';

@ApiTags('Mail')
@Controller('v1')
export class MessagesController extends BusController {
  @Get('messages')
  @Endpoint('List messages and what became of them, newest first', {
    allow: BACK_OFFICE,
    answers: MessageList,
  })
  listMessages(@TheCall() call: Call, @Query({ schema: MessagesQuery }) query: MessagesQuery) {
    return this.queries.execute(new ListMessages(call, query));
  }

  @Post('messages/:id/resend')
  @Endpoint('Send a message again, to the address that its recipient has now', {
    allow: STAFF,
    status: 202,
    answers: MessageView,
  })
  resendMessage(@TheCall() call: Call, @PathId() id: string) {
    return this.commands.execute(new ResendMessage(call, id));
  }

  @Get('sandbox/inbox')
  @Endpoint("Read a sandbox's mail, newest first", { allow: ADMIN, answers: listOf(InboxMail) })
  listInbox(@Query({ schema: PageQuery }) page: PageQuery) {
    return this.queries.execute(new ListInbox(page));
  }
}
