import { hostname } from 'node:os';
import { unescape } from 'node:querystring';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Logger } from 'pino';
import { type Mail, senderIn, Smtp } from '#libs/notifications/smtp.js';
import { Address } from '../../platform/core/address.js';
import { LOG } from '../../platform/core/tokens.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { type About, Inbox } from './inbox.js';
import type { MessageList } from './mail.schemas.js';

/** Most servers let a login send under its own address. */
function defaultSender(smtpUrl?: string) {
  const login = smtpUrl ? unescape(new URL(smtpUrl).username) : '';
  return login.includes('@') ? login : `holdfast@${hostname()}`;
}

/** Where mail goes: to the server at `SMTP_URL`, or else into a sandbox's inbox, or nowhere. */
@Injectable()
export class MailTransport implements OnApplicationShutdown {
  readonly name: MessageList['outlet'];
  /** The address that mail comes from. */
  readonly sender: string;
  private readonly smtp?: Smtp;

  constructor(
    @Inject(CONFIG) { SMTP_URL, MAIL_FROM, sandbox }: Config,
    @Inject(LOG) log: Logger,
    address: Address,
    private readonly inbox: Inbox,
  ) {
    const from = MAIL_FROM ?? defaultSender(SMTP_URL);
    this.sender = senderIn(from).address;
    this.smtp = SMTP_URL ? new Smtp(SMTP_URL, from) : undefined;
    this.name = SMTP_URL ? 'smtp' : sandbox ? 'inbox' : 'none';
    if (this.name === 'none')
      void address.origin.then(() => log.info('No mail goes out: SMTP_URL is not set'));
  }

  async check() {
    await this.smtp?.check();
  }

  send(message: About, mail: Mail) {
    return this.smtp ? this.smtp.send(mail) : this.inbox.keep(message, mail);
  }

  /** For mail that must not be kept, even in a sandbox. It needs a mail server. */
  sendUnkept(mail: Mail) {
    return this.smtp!.send(mail);
  }

  onApplicationShutdown() {
    this.smtp?.close();
  }
}
