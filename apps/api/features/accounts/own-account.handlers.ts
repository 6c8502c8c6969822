import { Injectable } from '@nestjs/common';
import {
  beginAuthenticator,
  recoveryCodesLeft,
  replaceRecoveryCodes,
} from '#libs/credentials/authenticator.js';
import { type Changed, type Credentials, CredentialStore } from '#libs/credentials/credential-store.js';
import { changePassword, isPassword } from '#libs/credentials/passwords.js';
import { invalid, Refusal } from '#libs/domain/refusal.js';
import { removeAuthenticator } from '#libs/domain/staff/manage.js';
import { type Member, recordAbout } from '#libs/domain/staff/staff.js';
import { Roster } from '../../platform/auth/roster.js';
import { sessionIdOf, Sessions } from '../../platform/auth/sessions.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import {
  type FirstCode,
  memberView,
  type NewAuthenticator,
  type OwnAccount,
  type OwnPassword,
  type PasswordChange,
  type RecoveryCodes,
  type SessionList,
} from './accounts.schemas.js';
import { Codes } from './codes.js';
import { GuessLimits, LIMITS } from './guess-limits.js';
import { businessName } from './password-links.js';
import { StaffChanges, withoutReceipt } from './staff.handlers.js';
import { browserHash, type Visitor, withBrowser } from './visitor.js';

const idOf = ({ staff }: RequestContext) => staff!.id;

const hasOneAlready = () =>
  new Refusal('invalid_transition', 'You have an authenticator already. Remove it first.');
const hasNone = () => new Refusal('invalid_transition', 'You have no authenticator. Add one first.');

/** What the commands below share. */
@Injectable()
export class OwnCredentials {
  constructor(
    private readonly credentials: CredentialStore,
    private readonly guesses: GuessLimits,
    private readonly runner: CommandRunner,
  ) {}

  /** `work` checks the person's password, so that a screen left open is not enough to take an account over. */
  async change<Result extends Changed>(
    request: RequestContext,
    work: (credentials: Credentials) => Promise<Result | undefined>,
    record?: () => Promise<unknown>,
  ) {
    const id = idOf(request);
    const result = await this.guesses.attempt(LIMITS.signedIn(id), () =>
      this.credentials.change(id, work, record),
    );
    if (!result) throw invalid('password', 'That is not your password');
    return result;
  }

  /** It leaves no receipt, whose fingerprint would be a fast hash of their password. */
  record(request: RequestContext, event: Parameters<typeof recordAbout>[1]) {
    return this.runner.commit(withoutReceipt(request), (context) => recordAbout(context, event));
  }
}

@Query()
export class GetOwnAccount {
  constructor(
    private readonly staff: StaffChanges,
    private readonly roster: Roster,
    private readonly credentials: CredentialStore,
  ) {}

  async execute({ request }: WithRequest): Promise<OwnAccount> {
    const person = await this.staff.find(idOf(request));
    return {
      ...memberView(person),
      recoveryCodesLeft: person.hasRecoveryCodes
        ? recoveryCodesLeft(await this.credentials.find(person.id))
        : 0,
      authenticatorIsRequired: (await this.roster.read()).requireAuthenticator,
    };
  }
}

@Command()
export class ChangePassword {
  constructor(private readonly own: OwnCredentials) {}

  async execute({
    request,
    visitor,
    password,
    newPassword,
  }: WithRequest<PasswordChange & { visitor: Visitor }>): Promise<Member> {
    const staffId = idOf(request);
    let member!: Member;
    await this.own.change(
      request,
      async (credentials) => {
        const changed = await changePassword(credentials, password, newPassword);
        return changed && withBrowser(changed.credentials, browserHash(staffId, visitor));
      },
      async () => {
        member = await this.own.record(request, {
          type: 'StaffPasswordSet',
          data: { staffId, byLink: false },
        });
      },
    );
    return member;
  }
}

@Command()
export class BeginAuthenticator {
  constructor(
    private readonly own: OwnCredentials,
    private readonly staff: StaffChanges,
    private readonly codes: Codes,
    private readonly runner: CommandRunner,
  ) {}

  async execute({ request, password }: WithRequest<OwnPassword>): Promise<NewAuthenticator> {
    const { id, email, hasAuthenticator } = await this.staff.find(idOf(request));
    if (hasAuthenticator) throw hasOneAlready();
    // In an otpauth address, a colon ends the issuer.
    const issuer = (await businessName(this.runner)).replaceAll(':', '');
    const enrolment = { key: await this.codes.keyFor(id), password, issuer, email: email ?? id };
    const { uri, recoveryCodes } = await this.own.change(request, (credentials) =>
      beginAuthenticator(credentials, enrolment),
    );
    return { uri, recoveryCodes };
  }
}

@Command()
export class ConfirmAuthenticator {
  constructor(
    private readonly own: OwnCredentials,
    private readonly staff: StaffChanges,
    private readonly codes: Codes,
  ) {}

  async execute({ request, code }: WithRequest<FirstCode>): Promise<Member> {
    const { id: staffId, hasAuthenticator } = await this.staff.find(idOf(request));
    if (hasAuthenticator) throw hasOneAlready();
    // Saved first, because the event without the secret would lock them out. The reverse has no effect.
    await this.codes.spend(staffId, code);
    return this.own.record(request, { type: 'StaffAuthenticatorAdded', data: { staffId } });
  }
}

@Command()
export class RemoveOwnAuthenticator {
  constructor(
    private readonly own: OwnCredentials,
    private readonly runner: CommandRunner,
    private readonly credentials: CredentialStore,
  ) {}

  /** Where one is required, this is how to change phones: they must then add another. */
  async execute({ request, password }: WithRequest<OwnPassword>): Promise<Member> {
    await this.own.change(request, async (credentials) =>
      (await isPassword(credentials, password)) ? { credentials } : undefined,
    );
    const member = await this.runner.commit(withoutReceipt(request), (context) =>
      removeAuthenticator(context, idOf(request)),
    );
    await this.credentials.drop(member.id, 'authenticator');
    return member;
  }
}

@Command()
export class ReplaceRecoveryCodes {
  constructor(
    private readonly own: OwnCredentials,
    private readonly staff: StaffChanges,
  ) {}

  async execute({ request, password }: WithRequest<OwnPassword>): Promise<RecoveryCodes> {
    const { id: staffId, hasAuthenticator } = await this.staff.find(idOf(request));
    const { recoveryCodes } = await this.own.change(
      request,
      (credentials) => {
        if (!hasAuthenticator || !credentials.authenticator) throw hasNone();
        return replaceRecoveryCodes(credentials, password);
      },
      () => this.own.record(request, { type: 'StaffRecoveryCodesReplaced', data: { staffId } }),
    );
    return { recoveryCodes };
  }
}

@Query()
export class ListSessions {
  constructor(
    private readonly staff: StaffChanges,
    private readonly sessions: Sessions,
  ) {}

  /** `token` is that of the session which is asking. */
  async execute({ id, token }: { id: string; token?: string }): Promise<SessionList> {
    const items = (await this.sessions.ofPerson(await this.staff.find(id))).map((session) => ({
      ...session,
      createdAt: session.createdAt.toISOString(),
      expiresAt: session.expiresAt.toISOString(),
      isCurrent: token !== undefined && session.id === sessionIdOf(token),
    }));
    return { items };
  }
}

@Command()
export class EndOwnSession {
  constructor(private readonly sessions: Sessions) {}

  execute({ request, id }: WithRequest<{ id: string }>): Promise<void> {
    return this.sessions.closeOwn(id, idOf(request));
  }
}
