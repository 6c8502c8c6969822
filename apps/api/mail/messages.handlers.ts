import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { tellsStatus } from '#libs/domain/mail/kinds.js';
import { isOutOfDate, resendMessage } from '#libs/domain/mail/resend.js';
import { notFound, Refusal } from '#libs/domain/refusal.js';
import { iso } from '#libs/domain/time.js';
import { messageWithinReachOf } from '#projections/ownership/reach.js';
import { mapPage, type Page, type PageRequest } from '#projections/paging.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { ReadModels } from '../core/read-models.js';
import { Addresses } from './addresses.js';
import { Inbox } from './inbox.js';
import { messageIdFor } from './mail-router.js';
import {
  type InboxMail,
  type MessageList,
  type MessagesQuery,
  messageView,
  type MessageView,
} from './mail.schemas.js';
import { type MessageFilter, MessageLog } from './message-log.js';
import { MailTransport } from './mail-transport.js';

/** The log of messages as a caller may see it: an owner sees what is about their bookings alone. */
@Injectable()
export class VisibleMessages {
  constructor(
    private readonly messages: MessageLog,
    private readonly readModels: ReadModels,
  ) {}

  async list(call: Call, filter: MessageFilter, page: PageRequest) {
    const { ownerId } = call.caller;
    const reach = ownerId ? messageWithinReachOf(await this.readModels.current(call), ownerId) : undefined;
    return mapPage(await this.messages.list({ ...filter, reach }, page), messageView);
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
    private readonly transport: MailTransport,
  ) {}

  async execute({ call, query }: ListMessages) {
    return { outlet: this.transport.name, ...(await this.messages.list(call, query, query)) };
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
    private readonly transport: MailTransport,
    private readonly decider: Decider,
    private readonly addresses: Addresses,
    private readonly log: MessageLog,
  ) {}

  async execute({ call, id }: ResendMessage) {
    const [message] = (await this.messages.list(call, { id }, { limit: 1 })).items;
    if (!message) throw notFound('message', id);
    if (this.transport.name === 'none')
      throw new Refusal('invalid_transition', 'No mail goes out: set SMTP_URL.');
    await this.addresses.require(message.recipient);
    await this.refuseIfOutOfDate(message);

    const copyId = message.status === 'sent' ? messageIdFor(id, newId()) : undefined;
    return this.decider.commit(call, (ledger): MessageView => {
      resendMessage(ledger, id, copyId);
      const copy = copyId && { id: copyId, attempts: 0, createdAt: iso(ledger.now), sentAt: null };
      return { ...message, ...copy, status: 'queued', error: null };
    });
  }

  /** A confirmation that arrived after its own cancellation would read as the last word. */
  private async refuseIfOutOfDate({ id, kind, recipient }: MessageView) {
    if (!tellsStatus({ kind })) return;
    const all = (await this.log.byRecipient([recipient])).get(recipient)!;
    if (
      !isOutOfDate(
        all.find((each) => each.id === id)!,
        all,
      )
    )
      return;
    throw new Refusal(
      'invalid_transition',
      'The booking has changed since this message. Send the latest message about it instead.',
    );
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
    private readonly transport: MailTransport,
  ) {}

  async execute({ page }: ListInbox) {
    if (this.transport.name !== 'inbox')
      throw new Refusal('not_found', 'Only a sandbox with no SMTP_URL has an inbox.');
    return this.inbox.list(page);
  }
}
