import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { hasLink, issueLink, LINK_SECONDS, partsOfLink } from '#libs/credentials/passwords.js';
import { Refusal } from '#libs/domain/refusal.js';
import { settingsOf } from '#libs/domain/settings/settings.js';
import { type Member, recordAbout, type StaffEvent } from '#libs/domain/staff/staff.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { MailError } from '#libs/notifications/smtp-faults.js';
import { Roster } from '../../platform/auth/roster.js';
import { Address } from '../../platform/core/address.js';
import { Background } from '../../platform/core/background.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { MailTransport } from '../mail/index.js';
import { linkLetter } from './link-letter.js';

/** They span about ten minutes. After that, an admin had better know. */
const MAX_ATTEMPTS = 7;

interface LinkJob {
  readonly staffId: string;
  readonly requestedAt: number;
}

function jobsFor(events: StoredEvent[]) {
  return (events as (StoredEvent & StaffEvent)[]).flatMap((event) =>
    event.type === 'StaffLinkRequested' && event.data.byMail
      ? { payload: { staffId: event.data.staffId, requestedAt: event.recordedAt } }
      : [],
  );
}

export const businessName = (runner: CommandRunner) =>
  runner.read((context) => settingsOf(context).business?.name ?? 'Holdfast');

/** The links of invitations and resets. The job that mails one also makes it, so that no queue or log holds it. */
@Injectable()
export class PasswordLinks {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly address: Address,
    private readonly credentials: CredentialStore,
    private readonly roster: Roster,
    private readonly runner: CommandRunner,
    private readonly transport: MailTransport,
    background: Background,
  ) {
    background.react<LinkJob>({
      name: 'staff-mail',
      concurrency: 1,
      maxAttempts: MAX_ATTEMPTS,
      jobsFor,
      run: (job, { attempt }) => this.mail(job).catch((error) => this.onFailure(error, job, attempt)),
    });
  }

  /** Not to a sandbox's inbox, which is in the database. Nor with a guess at where a live service can be reached. */
  get canBeMailed() {
    return this.transport.name === 'smtp' && (this.config.sandbox || this.config.PUBLIC_URL !== undefined);
  }

  goesByMail(wanted = this.canBeMailed) {
    if (wanted && !this.canBeMailed)
      throw new Refusal('mail_off', 'Links can be mailed only once SMTP_URL and PUBLIC_URL are set.');
    return wanted;
  }

  /** Where it leads comes from the settings, and never from a request. */
  async issue({ id, secretsSet }: Member) {
    const path = await issueLink(this.credentials, id, LINK_SECONDS[secretsSet ? 'reset' : 'invitation']);
    return (this.config.PUBLIC_URL ?? (this.config.sandbox ? await this.address.origin : '')) + path;
  }

  async personFor(token: string) {
    const { staffId, secret } = partsOfLink(token);
    const isLive = await hasLink(await this.credentials.find(staffId), secret);
    return isLive ? this.roster.find(staffId) : undefined;
  }

  private async mail({ staffId, requestedAt }: LinkJob) {
    const person = await this.roster.find(staffId);
    if (!person?.email || person.linksSince > requestedAt) return;
    if (!this.canBeMailed) throw new MailError('This node has no SMTP_URL or no PUBLIC_URL.');
    const [name, business] = [person.name!, await businessName(this.runner)];
    await this.transport.sendUnkept({
      // Each attempt has a link of its own, so it is another message.
      messageId: `<${randomUUID()}@${this.transport.sender.split('@').at(-1)}>`,
      to: { name, address: person.email },
      calendars: [],
      ...linkLetter({ name, business, link: await this.issue(person), isInvitation: !person.secretsSet }),
    });
  }

  private async onFailure(error: unknown, { staffId }: LinkJob, attempt: number) {
    if (attempt < MAX_ATTEMPTS && !(error instanceof MailError && error.final)) throw error;
    await this.runner.commitAs('system:mail', (context) =>
      recordAbout(context, { type: 'StaffMailFailed', data: { staffId } }),
    );
  }
}
