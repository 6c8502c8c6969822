import { Injectable } from '@nestjs/common';
import { scopeOf } from '#libs/domain/access/principal.js';
import { isLimited } from '#libs/domain/access/scope.js';
import { stillToRemindOf } from '#libs/domain/mail/reminders.js';
import { requireStillTrue, resendMessage } from '#libs/domain/mail/resend.js';
import { notFound, Refusal } from '#libs/domain/refusal.js';
import { iso } from '#libs/domain/time.js';
import { type MessageFilter, MessageLog } from '#libs/notifications/message-log.js';
import { within } from '#projections/ownership/reach.js';
import { mapPage, type Page, pageOf, type PageRequest } from '#projections/paging.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { Addresses } from './addresses.js';
import { Inbox } from './inbox.js';
import { messageIdFor } from './mail-router.js';
import { MailTransport } from './mail-transport.js';
import {
  type InboxMail,
  type MessageList,
  type MessagesQuery,
  type MessageView,
  messageView,
} from './mail.schemas.js';

/** The log of messages as a caller may see it: an owner sees what is about their bookings alone. */
@Injectable()
export class VisibleMessages {
  constructor(
    private readonly messages: MessageLog,
    private readonly readModels: ReadModels,
  ) {}

  async list(request: RequestContext, filter: MessageFilter, page: PageRequest) {
    const scope = scopeOf(request.caller);
    const reach = isLimited(scope)
      ? within(await this.readModels.current(request), 'messages', scope)
      : undefined;
    const messages = this.messages.matching({ ...filter, reach });
    return mapPage(await pageOf(messages, page, { rank: 'serial', newestFirst: true }), messageView);
  }
}

@Query()
export class ListMessages {
  constructor(
    private readonly messages: VisibleMessages,
    private readonly transport: MailTransport,
  ) {}

  async execute({ request, query }: WithRequest<{ query: MessagesQuery }>): Promise<MessageList> {
    return { outlet: this.transport.name, ...(await this.messages.list(request, query, query)) };
  }
}

@Command()
export class ResendMessage {
  constructor(
    private readonly messages: VisibleMessages,
    private readonly transport: MailTransport,
    private readonly runner: CommandRunner,
    private readonly addresses: Addresses,
    private readonly log: MessageLog,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<MessageView> {
    const [message] = (await this.messages.list(request, { id }, { limit: 1 })).items;
    if (!message) throw notFound('message', id);
    if (this.transport.name === 'none')
      throw new Refusal('invalid_transition', 'No mail goes out: set SMTP_URL.');
    await this.addresses.require(message.recipient);
    const { recipient } = message;
    requireStillTrue(id, (await this.log.byRecipient([recipient])).get(recipient) ?? []);

    if (message.kind === 'reminder') await this.requireWorthReminding(id);

    const copyId = message.status === 'sent' ? messageIdFor(id, newId()) : undefined;
    return this.runner.commit(request, (context): MessageView => {
      resendMessage(context, id, copyId);
      const copy = copyId && { id: copyId, attempts: 0, createdAt: iso(context.now), sentAt: null };
      return { ...message, ...copy, status: 'queued', error: null };
    });
  }

  private async requireWorthReminding(id: string) {
    const reminder = (await this.log.find(id))!;
    const bookings = await this.runner.read((context) => stillToRemindOf(context, reminder));
    if (reminder.status === 'outdated' || !bookings.length)
      throw new Refusal(
        'invalid_transition',
        'Since this reminder, the booking has begun, or was moved, cancelled or handed over.',
      );
  }
}

@Query()
export class ListInbox {
  constructor(
    private readonly inbox: Inbox,
    private readonly transport: MailTransport,
  ) {}

  async execute({ page }: { page: PageRequest }): Promise<Page<InboxMail>> {
    if (this.transport.name !== 'inbox')
      throw new Refusal('not_found', 'Only a sandbox with no SMTP_URL has an inbox.');
    return this.inbox.list(page);
  }
}
