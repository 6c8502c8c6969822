import ipaddr from 'ipaddr.js';
import { createTransport } from 'nodemailer';
import type { CalendarAttachment } from './calendar.js';
import { type Failure, mailErrorOf } from './smtp-faults.js';

export interface Mail {
  readonly messageId: string;
  readonly to: { readonly name: string; readonly address: string };
  /** In place of the name that the transport was given. */
  readonly senderName?: string;
  readonly replyTo?: string;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  readonly calendars: CalendarAttachment[];
  /** One with a `cid` is an image that the HTML shows. */
  readonly files?: { filename: string; content: Buffer; cid?: string }[];
}

function fail(failure: Failure): never {
  throw mailErrorOf(failure);
}

/** Passwords and guest links cross no network in the clear, unless the address says that they may. */
export function requiresTls(smtpUrl: string) {
  const { hostname, searchParams } = new URL(smtpUrl);
  if (searchParams.has('requireTLS')) return searchParams.get('requireTLS') !== 'false';
  if (searchParams.get('ignoreTLS') === 'true') return false;
  const host = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return !(host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback'));
}

/** Left to parse `Name <address>` itself, the library takes a colon or a quote in the name for syntax. */
export function senderIn(from: string) {
  const [, name = '', address = from] = /^(.*?)\s*<(.+)>$/.exec(from) ?? [];
  return { name: name.replace(/^"(.*)"$/, '$1'), address };
}

export class Smtp {
  private readonly transport;
  private readonly sender;

  constructor(url: string, from: string) {
    this.sender = senderIn(from);
    const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 };
    this.transport = createTransport(
      { url, requireTLS: requiresTls(url), ...timeouts },
      { headers: { 'Auto-Submitted': 'auto-generated' } },
    );
  }

  async check() {
    await this.transport.verify().catch(fail);
  }

  async send({ calendars, files = [], senderName = this.sender.name, replyTo, ...mail }: Mail) {
    const attachments = calendars.map(({ method, content, name }, index) => ({
      filename: `${name}${index ? `-${index + 1}` : ''}.ics`,
      contentType: `text/calendar; charset=utf-8; method=${method}`,
      content,
    }));
    await this.transport
      .sendMail({
        ...mail,
        from: { ...this.sender, name: senderName },
        replyTo: replyTo && { name: '', address: replyTo },
        attachments: [...attachments, ...files],
      })
      .catch(fail);
  }

  close() {
    this.transport.close();
  }
}
