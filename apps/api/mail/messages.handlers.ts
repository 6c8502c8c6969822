import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { resendMessage } from '#libs/domain/mail/resend.js';
import { notFound, Refusal } from '#libs/domain/refusal.js';
import { mapPage, type Page, type PageRequest } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { ReadModels } from '../core/read-models.js';
import { Inbox } from './inbox.js';
import {
  type InboxMail,
  type MessageList,
  type MessagesQuery,
  messageView,
  type MessageView,
} from './mail.schemas.js';
import { type MessageFilter, MessageLog } from './message-log.js';
import { Outlet } from './outlet.js';

/** The log of messages as a caller may see it: an owner sees what is about their resources alone. */
@Injectable()
export class VisibleMessages {
  constructor(
    private readonly messages: MessageLog,
    private readonly readModels: ReadModels,
  ) {}

  async list(call: Call, filter: MessageFilter, page: PageRequest) {
    const { ownerId } = call.caller;
    const within = ownerId ? await this.resourcesOf(call, ownerId) : undefined;
    return mapPage(await this.messages.list({ ...filter, within }, page), messageView);
  }

  private async resourcesOf(call: Call, ownerId: string) {
    const db = await this.readModels.current(call);
    const owned = await db.selectFrom('resources').select('id').where('owner_id', '=', ownerId).execute();
    return owned.map(({ id }) => id);
  }
}

export class ListMessages extends Query<MessageList> {
  constructor(
    readonly call: Call,
    readonly query: MessagesQuery,
  ) {
    super();
  }
}

@QueryHandler(ListMessages)
export class ListMessagesHandler {
  constructor(
    private readonly messages: VisibleMessages,
    private readonly outlet: Outlet,
  ) {}

  async execute({ call, query }: ListMessages) {
    return { outlet: this.outlet.name, ...(await this.messages.list(call, query, query)) };
  }
}

export class ResendMessage extends Command<MessageView> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(ResendMessage)
export class ResendMessageHandler {
  constructor(
    private readonly messages: VisibleMessages,
    private readonly outlet: Outlet,
    private readonly decider: Decider,
  ) {}

  async execute({ call, id }: ResendMessage) {
    const [message] = (await this.messages.list(call, { id }, { limit: 1 })).items;
    if (!message) throw notFound('message', id);
    return this.decider.commit(call, (ledger): MessageView => {
      if (message.status === 'sent') return message;
      if (this.outlet.name === 'none')
        throw new Refusal('invalid_transition', 'No mail goes out: set SMTP_URL.');
      resendMessage(ledger, id);
      return { ...message, status: 'queued', error: null };
    });
  }
}

export class ListInbox extends Query<Page<InboxMail>> {
  constructor(readonly page: PageRequest) {
    super();
  }
}

@QueryHandler(ListInbox)
export class ListInboxHandler {
  constructor(
    private readonly inbox: Inbox,
    private readonly outlet: Outlet,
  ) {}

  async execute({ page }: ListInbox) {
    if (this.outlet.name !== 'inbox')
      throw new Refusal('not_found', 'Only a sandbox with no SMTP_URL has an inbox.');
    return this.inbox.list(page);
  }
}
