import { Injectable } from '@nestjs/common';
import { Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { contentOf } from '#libs/notifications/mail-content.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { Letterheads } from './letterheads.js';
import { MailTransport } from './mail-transport.js';

interface SignIn {
  readonly to: string;
  readonly code: string;
  /** How long the code works. */
  readonly minutes: number;
  readonly locale?: string;
}

/** The code with which a visitor proves an address. It is sent at once and never again, so it is in no queue or log. */
@Injectable()
export class SignInMail {
  constructor(
    private readonly runner: CommandRunner,
    private readonly letterheads: Letterheads,
    private readonly transport: MailTransport,
  ) {}

  get canBeSent() {
    return this.transport.name !== 'none';
  }

  /** Throws a `MailError` if the mail server does not take it. */
  async send({ to, code, minutes, locale }: SignIn) {
    if (!this.canBeSent) throw new Refusal('invalid_transition', 'No mail goes out: set SMTP_URL.');
    const { business } = await this.runner.read(settingsOf);
    const t = translatorFor(locale, business?.language);
    const heading = t.say('signIn.heading');
    const content = contentOf({
      t,
      business: await this.letterheads.of(business),
      subject: business?.name ? t.say('subject', { heading, title: business.name }) : heading,
      heading,
      paragraphs: [t.say('signIn.enter', { minutes })],
      code,
      cards: [],
      closing: [t.say('signIn.ignore')],
    });
    const id = newId();
    await this.transport.send(
      { id, kind: 'sign_in_code', recipient: 'visitor', customer_id: '', booking_ids: [] },
      { ...content, messageId: `<${id}@holdfast>`, to: { name: '', address: to }, calendars: [] },
    );
  }
}
