import { setTimeout } from 'node:timers/promises';
import { isAuthenticatorCode } from '#libs/credentials/authenticator.js';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { isPassword, partsOfLink, setPasswordByLink } from '#libs/credentials/passwords.js';
import { invalid, orRefusal, Refusal } from '#libs/domain/refusal.js';
import { changeDetails, currentMember, requestLink } from '#libs/domain/staff/manage.js';
import { actorOf, currentMembers, type Member, recordAbout, staffOf } from '#libs/domain/staff/staff.js';
import { type Person, Roster } from '../../platform/auth/roster.js';
import { Command, Query } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { PasswordByLink, PasswordSignIn, ResetRequest, SignInOptions } from './accounts.schemas.js';
import { Codes } from './codes.js';
import { GuessLimits, LIMITS } from './guess-limits.js';
import { PasswordLinks } from './password-links.js';
import { addressInUse, StaffAddresses } from './staff-addresses.js';
import { browserHash, type Visitor, withBrowser } from './visitor.js';

type From<Fields> = Fields & { visitor: Visitor };

/** Far longer than the write that only a real account causes, so the time of an answer does not show it. */
const RESET_ANSWER_MS = 500;

const wrongPassword = () => new Refusal('unauthorized', 'The address or the password is wrong.');

export const deadLink = () =>
  new Refusal('not_found', 'This link has been used, has been replaced or is too old. Ask for a new one.');

@Query()
export class GetSignInOptions {
  constructor(
    private readonly roster: Roster,
    private readonly links: PasswordLinks,
  ) {}

  async execute(): Promise<SignInOptions> {
    const hasAccounts = currentMembers(await this.roster.read()).some(({ secretsSet }) => secretsSet);
    return { hasAccounts, sendsMail: this.links.canBeMailed };
  }
}

@Command()
export class CheckSignIn {
  constructor(
    private readonly roster: Roster,
    private readonly credentials: CredentialStore,
    private readonly guesses: GuessLimits,
    private readonly codes: Codes,
    private readonly runner: CommandRunner,
  ) {}

  /**
   * A reset cannot slip in between. If its event follows the reading of the person, the session is of an older
   * generation. If it came before, the last step waits for its save, and finds another password.
   */
  async execute({ email, password, code, visitor }: From<PasswordSignIn>): Promise<Member> {
    const person = await this.roster.withAddress(email);
    // An unknown address takes every step that a known one does.
    const staffId = person?.id ?? '';
    const [stored, browser] = [await this.credentials.find(staffId), browserHash(staffId, visitor)];
    const limits = stored.browsers?.includes(browser)
      ? LIMITS.knownBrowser(browser, stored.password)
      : LIMITS.newBrowser(email, visitor.network, await this.guesses.isStaffNetwork(visitor.network));
    const isRight = await this.guesses.attempt(
      limits,
      () => isPassword(person?.hasPassword ? stored : {}, password),
      'A link for a new password lets you in at once.',
    );
    if (!person || !isRight) throw wrongPassword();

    if (person.hasAuthenticator) await this.checkCode(person, code);
    const isStillRight = await this.credentials.change(staffId, (now) =>
      now.password === stored.password ? withBrowser(now, browser) : undefined,
    );
    if (!isStillRight) throw wrongPassword();
    await this.guesses.noteStaffNetwork(visitor.network);
    return person;
  }

  private async checkCode(member: Member, code?: string) {
    if (!code) throw new Refusal('code_required', "Send your authenticator's code too, or a recovery code.");
    if (isAuthenticatorCode(code)) return this.codes.spend(member.id, code);
    if (!member.hasRecoveryCodes)
      throw invalid(
        'code',
        'Your recovery codes ended when a backup was restored. Use your app, or ask an admin',
      );
    await this.codes.spend(member.id, code, () =>
      this.runner.commitAs(actorOf(member), (context) => {
        if (staffOf(context).members.get(member.id)!.removedAt) throw wrongPassword();
        recordAbout(context, { type: 'StaffRecoveryCodeUsed', data: { staffId: member.id } });
      }),
    );
  }
}

@Command()
export class RequestReset {
  constructor(
    private readonly roster: Roster,
    private readonly guesses: GuessLimits,
    private readonly links: PasswordLinks,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ email, visitor }: From<ResetRequest>): Promise<void> {
    this.links.goesByMail(true);
    await this.guesses.spend(LIMITS.resetsFrom(visitor.network));
    await Promise.all([this.request(email), setTimeout(RESET_ANSWER_MS)]);
  }

  /** Past the limit it does nothing. The links that have been mailed already still work. */
  private async request(email: string) {
    if (await this.guesses.secondsToWait(LIMITS.resetsFor(email))) return;
    const person = await this.roster.withAddress(email);
    if (!person) return;
    await this.runner.commitAs('system:password-reset', (context) =>
      orRefusal(() => requestLink(context, person.id, true)),
    );
  }
}

@Command()
export class SetPasswordByLink {
  constructor(
    private readonly credentials: CredentialStore,
    private readonly addresses: StaffAddresses,
    private readonly runner: CommandRunner,
  ) {}

  /** It signs nobody in, because that may need a code too. */
  async execute({ person, details, ...rest }: From<PasswordByLink & { person: Person }>): Promise<void> {
    if (person.email && details) throw invalid('details', 'This account has a name and an address already');
    if (person.email) return this.save(person, rest);
    if (!details) throw invalid('details', 'Give your name and address');
    await this.addresses.claim(person.id, details, (encrypted) => {
      if (!encrypted) throw addressInUse();
      return this.save(person, rest, encrypted);
    });
  }

  private async save(person: Person, { token, password, visitor }: From<PasswordByLink>, details?: string) {
    const { staffId, secret } = partsOfLink(token);
    const saved = await this.credentials.change(
      staffId,
      async (credentials) => {
        const changed = await setPasswordByLink(credentials, secret, password);
        return changed && withBrowser(changed.credentials, browserHash(staffId, visitor));
      },
      () =>
        this.runner.commitAs(actorOf(person), (context) => {
          currentMember(context, staffId);
          if (details) changeDetails(context, staffId, details);
          recordAbout(context, { type: 'StaffPasswordSet', data: { staffId, byLink: true } });
        }),
    );
    if (!saved) throw deadLink();
  }
}
