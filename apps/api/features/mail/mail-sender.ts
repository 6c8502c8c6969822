import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { addressOf } from '#libs/domain/mail/contact.js';
import { AUDIENCE } from '#libs/domain/mail/kinds.js';
import { noteUndeliverable, sendHeldBack, WORTH_SENDING_MS } from '#libs/domain/mail/resend.js';
import { HOUR } from '#libs/domain/time.js';
import type { Message } from '#libs/notifications/mail-tables.js';
import { MessageLog } from '#libs/notifications/message-log.js';
import { MailError } from '#libs/notifications/smtp-faults.js';
import { Background } from '../../platform/core/background.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { LOG } from '../../platform/core/tokens.js';
import { type Addressee, Addresses } from './addresses.js';
import { Composer } from './composer.js';
import { MailRouter } from './mail-router.js';
import { MailTransport } from './mail-transport.js';

const MAX_ATTEMPTS = 25;
const MESSAGES_PER_APPEND = 200;

/** Messages about one cart share a queue, and so keep their order. A hex digit makes sixteen queues. */
const queueOf = (stream: string) => `mail-${hash('sha256', stream)[0]}`;

/** The reaction that sends messages. */
@Injectable()
export class MailSender {
  constructor(
    @Inject(LOG) private readonly log: Logger,
    private readonly runner: CommandRunner,
    private readonly clock: Clock,
    private readonly messages: MessageLog,
    private readonly addresses: Addresses,
    private readonly composer: Composer,
    private readonly transport: MailTransport,
    router: MailRouter,
    background: Background,
  ) {
    background.react<{ id: string }>({
      name: 'mail',
      concurrency: 4,
      maxAttempts: MAX_ATTEMPTS,
      jobsFor: async (events) =>
        (await router.route(events)).map(({ id, kind, stream }) => ({
          payload: { id },
          queue: queueOf(stream),
          // A full house's reminders fall due together, and must not hold up a ticket or an offer.
          canWait: kind === 'reminder',
        })),
      run: ({ id }, { attempt }) => this.deliver(id, attempt),
    });
    if (transport.name === 'smtp') background.repeat('held-back mail', HOUR, () => this.sendHeldBack());
  }

  /** Whoever went live without a mail server has only to set one. */
  private async sendHeldBack() {
    const messages = await this.messages.lackingServer(this.clock.now() - WORTH_SENDING_MS);
    while (messages.length) {
      const some = messages.splice(0, MESSAGES_PER_APPEND);
      await this.runner.commitAs('system:mail', (context) => sendHeldBack(context, some));
    }
  }

  /** Earlier messages go first, or after an outage a confirmation could follow its own cancellation. */
  private async deliver(id: string, attempt: number) {
    for (const message of await this.messages.pendingUpTo(id)) {
      try {
        await this.sendToLatestAddress(message);
      } catch (cause) {
        const error = cause instanceof MailError ? cause.message : "It failed here. See the service's log.";
        await this.messages.noteAttempt(id, {
          status: attempt < MAX_ATTEMPTS ? 'retrying' : 'failed',
          error,
        });
        this.log.error({ messageId: id, attempt }, `Mail is not going out. ${error}`);
        throw cause;
      }
    }
  }

  /**
   * If the address changes while the message is being sent, this sends it again. The usual resend for a new
   * address would miss it, because it was not yet marked as sent or failed.
   */
  private async sendToLatestAddress(message: Message): Promise<void> {
    const to = await this.addresses.of(message.recipient);
    const outcome = await this.send(message, to);
    await this.messages.noteAttempt(message.id, outcome);
    const { since } = await this.runner.read((context) => addressOf(context, message.recipient));
    if (since !== to.since && (await this.addresses.of(message.recipient)).email)
      return this.sendToLatestAddress(message);
    if (outcome.status === 'failed' && AUDIENCE[message.kind] === 'customer')
      await this.runner.commitAs('system:mail', (context) => noteUndeliverable(context, message.id));
  }

  private async send(message: Message, { email, ...to }: Addressee) {
    if (this.transport.name === 'none') return { status: 'no_server' } as const;
    if (!email) return { status: 'no_address' } as const;
    // Composing adds guest links to the log, which a long outage should not do again and again.
    if (message.status === 'retrying') await this.transport.check();
    try {
      const mail = await this.composer.compose(message, { email, ...to });
      if (!mail) return { status: 'outdated' } as const;
      await this.transport.send(message, mail);
    } catch (cause) {
      if (cause instanceof MailError && cause.final)
        return { status: 'failed', error: cause.message } as const;
      throw cause;
    }
    return { status: 'sent', sent_at: this.clock.now() } as const;
  }
}
