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

/** Holds codes alone, because a server's own words often repeat the address, and may quote the message. */
export class MailError extends Error {
  /** Whether the server has refused this very message for good. A wrong password or sender can be put right. */
  readonly final: boolean;

  constructor({ code = 'EUNKNOWN', command, responseCode = 0 }: SmtpFailure) {
    const answer = responseCode ? `answered ${responseCode}` : 'could not be reached, or did not answer';
    super(`The mail server ${answer} (${code}).`);
    this.final = responseCode >= 500 && responseCode !== 530 && (command === 'RCPT TO' || command === 'DATA');
  }
}

interface SmtpFailure {
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
}

const sanitise = (failure: SmtpFailure) => Promise.reject(new MailError(failure));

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
