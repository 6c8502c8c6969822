import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { BulkAction, type BulkEvent } from '#libs/domain/bulk/bulk-action.js';
import { announcementsTo, writtenTo } from '#libs/domain/bulk/notices.js';
import { type DecisionContext, streamId } from '#libs/domain/decision-context.js';
import { encryptedDetailsOf, newlyAddressed, STAFF_CONTACT } from '#libs/domain/mail/contact.js';
import { addressNotice } from '#libs/domain/mail/recipients.js';
import { forNewAddress, Resend, type ResendEvent } from '#libs/domain/mail/resend.js';
import type { EventStore, StoredEvent } from '#libs/event-store/event-store.js';
import type { Message } from '#libs/notifications/mail-tables.js';
import { MessageLog, type NewMessage } from '#libs/notifications/message-log.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { MailTransport } from './mail-transport.js';
import { type News, newsIn } from './news.js';

/** The same cause gives the same id, so routing events twice adds no message. */
export const messageIdFor = (...cause: unknown[]) => hash('sha256', cause.map(String).join(' ')).slice(0, 24);

/** Turns events into rows of the log of messages. Each step answers with the rows that it touched. */
@Injectable()
export class MailRouter {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly runner: CommandRunner,
    private readonly messages: MessageLog,
    private readonly transport: MailTransport,
  ) {}

  /** The messages that are to be sent. One that cannot go only gets its row. */
  async route(events: StoredEvent[]) {
    const rows = [
      ...(await this.tellNews(events)),
      ...(await this.announce(events)),
      ...(await this.followResends(events)),
      ...(await this.followAddresses(events)),
    ];
    return rows.filter(({ status }) => status === 'queued');
  }

  private async tellNews(events: StoredEvent[]) {
    const news = await newsIn(this.store, events);
    if (!news.length) return [];
    return this.messages.add(
      await this.runner.read((context) => news.flatMap((each) => this.messagesFor(context, each))),
    );
  }

  private async announce(events: StoredEvent[]) {
    const steps = (events as (StoredEvent & BulkEvent)[]).flatMap((after) => {
      const bookingIds = after.type === 'BulkActionAdvanced' ? writtenTo(after.data.outcomes) : [];
      return bookingIds.length ? { after, bookingIds } : [];
    });
    if (!steps.length) return [];
    return this.messages.add(
      await this.runner.read((context) =>
        steps.flatMap(({ after, bookingIds }) =>
          announcementsTo(context, streamId(BulkAction, after.stream)!, bookingIds).flatMap((notice) =>
            this.messagesFor(context, { notice, after }),
          ),
        ),
      ),
    );
  }

  private messagesFor(
    context: DecisionContext,
    { notice, after: { stream, version, recordedAt, actor } }: News,
  ) {
    const { kind, itemId } = notice;
    const ifAddressed = this.transport.name === 'none' ? 'no_server' : 'queued';
    return addressNotice(context, notice, actor).map(
      ({ recipient, bookingIds, resourceIds, ownerIds }): NewMessage => ({
        id: messageIdFor(stream, version, kind, itemId, recipient),
        kind,
        recipient,
        customer_id: notice.customerId ?? '',
        booking_ids: bookingIds,
        resource_ids: resourceIds,
        owner_ids: ownerIds,
        item_id: itemId,
        stream,
        version,
        created_at: recordedAt,
        status: encryptedDetailsOf(context, recipient) ? ifAddressed : 'no_address',
      }),
    );
  }

  private async followResends(events: StoredEvent[]) {
    const rows = [];
    for (const event of events.filter(({ stream }) => streamId(Resend, stream))) {
      const { type, data } = event as ResendEvent;
      // A log that was restored without its messages knows of some that are not here.
      const message = await this.messages.find(data.messageId);
      if (!message) continue;
      if (type === 'MessageUndeliverable') {
        const alert = copyOf(message, messageIdFor(event.stream, event.version), event);
        rows.push(
          ...(await this.messages.add([{ ...alert, kind: 'undeliverable', recipient: STAFF_CONTACT }])),
        );
      } else if (data.copyId) rows.push(...(await this.messages.add([copyOf(message, data.copyId, event)])));
      else rows.push(...(await this.messages.requeue([message.id])));
    }
    return rows;
  }

  private async followAddresses(events: StoredEvent[]) {
    const saves = new Map<string, StoredEvent>();
    for (const event of events) {
      const recipient = newlyAddressed(event);
      if (recipient) saves.set(recipient, event);
    }
    if (!saves.size || this.transport.name === 'none') return [];

    const rows = [];
    for (const [recipient, past] of await this.messages.byRecipient([...saves.keys()])) {
      const save = saves.get(recipient)!;
      const { retries, copies } = await this.runner.read((context) =>
        forNewAddress(context, { recipient, savedAt: save.recordedAt }, past),
      );
      rows.push(
        ...(await this.messages.requeue(retries.map(({ id }) => id))),
        ...(await this.messages.add(
          copies.map((each) => copyOf(each, messageIdFor(each.id, save.stream, save.version), save)),
        )),
      );
    }
    return rows;
  }
}

/** A copy has a Message-ID of its own, because mail programs hide a repeat of one that they have. */
const copyOf = (
  { serial, attempts, error, sent_at, ...message }: Message,
  id: string,
  cause: StoredEvent,
): NewMessage => ({ ...message, id, created_at: cause.recordedAt, status: 'queued' });
