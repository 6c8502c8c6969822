import { Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RequestContext } from '../../platform/core/request-context.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { listOf, PageQuery, PathId } from '../../platform/http/schemas.js';
import { InboxMail, MessageList, MessagesQuery, MessageView } from './mail.schemas.js';
import { ListInbox, ListMessages, ResendMessage } from './messages.handlers.js';

@ApiTags('Mail')
@Controller('v1')
export class MessagesController extends BusController {
  @Get('messages')
  @Endpoint('List messages and what became of them, newest first', {
    allow: 'back-office.read',
    answers: MessageList,
  })
  listMessages(
    @CurrentRequest() request: RequestContext,
    @Query({ schema: MessagesQuery }) query: MessagesQuery,
  ) {
    return this.send(ListMessages, { request, query });
  }

  @Post('messages/:id/resend')
  @Endpoint('Send a message again, to the address that its recipient has now', {
    allow: 'bookings.manage',
    status: 202,
    answers: MessageView,
  })
  resendMessage(@CurrentRequest() request: RequestContext, @PathId() id: string) {
    return this.send(ResendMessage, { request, id });
  }

  @Get('sandbox/inbox')
  @Endpoint("Read a sandbox's mail, newest first", { allow: 'business.manage', answers: listOf(InboxMail) })
  listInbox(@Query({ schema: PageQuery }) page: PageQuery) {
    return this.send(ListInbox, { page });
  }
}
