import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type Ledger, streamId } from '#libs/domain/ledger.js';
import { contactsFor, customerRecipient, sealedDetailsOf, STAFF_CONTACT } from '#libs/domain/mail/contact.js';
import { AUDIENCE, type Notice } from '#libs/domain/mail/notices.js';
import { Resend } from '#libs/domain/mail/resend.js';
import type { EventStore, StoredEvent } from '#libs/event-store/event-store.js';
import { MailError } from '#libs/notifications/smtp.js';
import { Background } from '../core/background.js';
import { Clock } from '../core/clock.js';
import { Decider } from '../core/decider.js';
import { EVENT_STORE } from '../core/tokens.js';
import { Composer } from './composer.js';
import type { Message } from './mail-tables.js';
import { MessageLog, type NewMessage } from './message-log.js';
import { type News, newsIn } from './news.js';
import { Outlet } from './outlet.js';

const MAX_ATTEMPTS = 25;

/** Messages about one cart share a queue, and so keep their order. A hex digit makes sixteen queues. */
const queueOf = (stream: string) => `mail-${hash('sha256', stream)[0]}`;

/** The reaction that turns the log into messages, and sends them. */
@Injectable()
export class Postman {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly decider: Decider,
    private readonly clock: Clock,
    private readonly messages: MessageLog,
    private readonly composer: Composer,
    private readonly outlet: Outlet,
    background: Background,
  ) {
    background.react<{ id: string }>({
      name: 'mail',
      concurrency: 4,
      maxAttempts: MAX_ATTEMPTS,
      jobsFor: (events) => this.route(events),
      run: ({ id }, { attempt }) => this.deliver(id, attempt),
    });
  }

  /** A message that cannot go gets its line in the log, and no job. */
  private async route(events: StoredEvent[]) {
    const news = await newsIn(this.store, events);
    const address = (ledger: Ledger) => news.flatMap((each) => this.messagesFor(ledger, each));
    const added = news.length ? await this.messages.add(await this.decider.read(address)) : [];
    const resent = await this.messages.requeue(
      events.flatMap(({ stream }) => streamId(Resend, stream) ?? []),
    );
    return [...added, ...resent]
      .filter(({ status }) => status === 'queued')
      .map(({ id, stream }) => ({ payload: { id }, queue: queueOf(stream) }));
  }

  private messagesFor(ledger: Ledger, { notice, after: { stream, version, recordedAt } }: News) {
    const { kind, itemId } = notice;
    const ifAddressed = this.outlet.name === 'none' ? 'no_server' : 'queued';
    return recipientsOf(ledger, notice).map((recipient): NewMessage => ({
      id: hash('sha256', `${stream} ${version} ${kind} ${itemId} ${recipient}`).slice(0, 24),
      kind,
      recipient,
      customer_id: notice.customerId,
      booking_ids: notice.bookingIds,
      resource_ids: notice.resourceIds,
      item_id: itemId,
      stream,
      version,
      created_at: recordedAt,
      status: sealedDetailsOf(ledger, recipient) ? ifAddressed : 'no_address',
    }));
  }

  /** Earlier messages go first, or after an outage a confirmation could follow its own cancellation. */
  private async deliver(id: string, attempt: number) {
    for (const message of await this.messages.pendingUpTo(id)) {
      try {
        await this.messages.noteAttempt(message.id, await this.send(message));
      } catch (cause) {
        const error = cause instanceof MailError ? cause.message : "It failed here. See the service's log.";
        if (cause instanceof MailError && cause.final) {
          await this.messages.noteAttempt(message.id, { status: 'failed', error });
          continue;
        }
        await this.messages.noteAttempt(id, {
          status: attempt < MAX_ATTEMPTS ? 'retrying' : 'failed',
          error,
        });
        throw cause;
      }
    }
  }

  private async send(message: Message) {
    if (this.outlet.name === 'none') return { status: 'no_server' } as const;
    const to = await this.composer.addressOf(message.recipient);
    if (!to) return { status: 'no_address' } as const;
    // Composing adds guest links to the log, which a long outage should not do again and again.
    if (message.status === 'retrying') await this.outlet.check();
    await this.outlet.send(message, await this.composer.compose(message, to));
    return { status: 'sent', sent_at: this.clock.now() } as const;
  }
}

function recipientsOf(ledger: Ledger, { kind, customerId, resourceIds }: Notice) {
  if (AUDIENCE[kind] === 'owners') return contactsFor(ledger, resourceIds);
  return [AUDIENCE[kind] === 'staff' ? STAFF_CONTACT : customerRecipient(customerId)];
}
