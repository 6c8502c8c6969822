import { createTransport } from 'nodemailer';

export interface Mail {
  readonly messageId: string;
  readonly to: { readonly name: string; readonly address: string };
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  /** An iCalendar file. */
  readonly calendar: string | null;
}

interface Failure {
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
  readonly rejected?: string[];
}

const LOG_IN_FIRST = 530;

/** Holds codes alone, because a server's own words often repeat the address, and may quote the message. */
export class MailError extends Error {
  constructor(
    message: string,
    /** This very message is refused for good. A wrong password or sender, though, can be put right. */
    readonly final = false,
  ) {
    super(message);
  }
}

function sanitise({ code, command, responseCode, rejected }: Failure): never {
  if (command === 'API' && rejected?.length) throw new MailError('The address is not a valid one.', true);
  if (!responseCode) throw new MailError(`The connection to the mail server failed (${code}).`);
  const isAboutMessage = (command === 'RCPT TO' || command === 'DATA') && responseCode !== LOG_IN_FIRST;
  throw new MailError(
    `The mail server answered ${responseCode} (${code}).`,
    isAboutMessage && responseCode >= 500,
  );
}

export class Smtp {
  private readonly transport;

  constructor(url: string, from: string) {
    this.transport = createTransport(
      { url, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 },
      { from, headers: { 'Auto-Submitted': 'auto-generated' } },
    );
  }

  async check() {
    await this.transport.verify().catch(sanitise);
  }

  async send({ calendar, ...mail }: Mail) {
    const contentType = 'text/calendar; charset=utf-8; method=PUBLISH';
    const attachments = calendar ? [{ filename: 'booking.ics', contentType, content: calendar }] : [];
    await this.transport.sendMail({ ...mail, attachments }).catch(sanitise);
  }

  close() {
    this.transport.close();
  }
}
