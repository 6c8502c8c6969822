import { Injectable } from '@nestjs/common';
import { personOf } from '#libs/domain/mail/contact.js';
import type { Message } from '#libs/notifications/mail-tables.js';
import { MessageLog } from '#libs/notifications/message-log.js';
import type { Mail } from '#libs/notifications/smtp.js';
import { Vault } from '#libs/privacy/vault.js';
import { pageOf, type PageRequest } from '#projections/paging.js';
import type { InboxMail } from './mail.schemas.js';

/** What a mail is about. A sign-in code is in no log of messages, and has only this much. */
export type About = Pick<Message, 'id' | 'recipient' | 'customer_id' | 'booking_ids'> &
  Pick<InboxMail, 'kind'>;

/**
 * The sandbox's mail. Each is stored encrypted under the key of the customer whom it is about, and again under its
 * recipient's, so that it survives a restart and goes when either is erased.
 */
@Injectable()
export class Inbox {
  constructor(
    private readonly messages: MessageLog,
    private readonly vault: Vault,
  ) {}

  async keep(
    { id, kind, recipient, customer_id, booking_ids }: About,
    { to, calendars, messageId, subject, text, html }: Mail,
  ) {
    const calendar = calendars.map(({ content }) => content).join('') || null;
    const kept: InboxMail = {
      id,
      kind,
      bookingIds: booking_ids,
      to: to.address,
      calendar,
      messageId,
      subject,
      text,
      html,
    };
    const inner = await this.vault.encrypt(customer_id || personOf(recipient), JSON.stringify(kept));
    const encrypted = await this.vault.encrypt(personOf(recipient), inner);
    await this.messages.addToInbox(id, encrypted);
  }

  async list(page: PageRequest) {
    const { items, next } = await pageOf(this.messages.inbox(), page, { rank: 'serial', newestFirst: true });
    const opened = await this.openAll(await this.openAll(items.map((row) => row.sealed)));
    return { items: opened.map((json) => JSON.parse(json) as InboxMail), next };
  }

  private async openAll(values: string[]) {
    const open = await this.vault.opener(values);
    return values.flatMap((value) => open(value) ?? []);
  }
}
