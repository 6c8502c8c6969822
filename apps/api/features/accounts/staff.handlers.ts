import { Injectable } from '@nestjs/common';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { checkOwnerId } from '#libs/domain/access/owner-id.js';
import { isSameAddress } from '#libs/domain/customer/email.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { invalid } from '#libs/domain/refusal.js';
import {
  changeDetails,
  changePolicy,
  changeRole,
  currentMember,
  eraseMember,
  inviteMember,
  removeAuthenticator,
  removeMember,
  requestLink,
  signOutEverywhere,
} from '#libs/domain/staff/manage.js';
import { holderOf, type Member, staffOf } from '#libs/domain/staff/staff.js';
import { keyIdIn, Vault } from '#libs/privacy/vault.js';
import type { Page, PageRequest } from '#projections/paging.js';
import { knownOwners } from '#projections/usage/queries.js';
import { Roster } from '../../platform/auth/roster.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import {
  type Invitation,
  type LinkRequest,
  type MemberView,
  memberView,
  type MemberWithLink,
  type StaffDetails,
  type StaffPolicy,
  type StaffRole,
} from './accounts.schemas.js';
import { PasswordLinks } from './password-links.js';
import { addressInUse, StaffAddresses } from './staff-addresses.js';

type About<Fields = unknown> = WithRequest<{ id: string } & Fields>;

/** For a request that does more than its commit, so that a repeat must not skip the commit and do the rest. */
export const withoutReceipt = (request: RequestContext) => ({ ...request, idempotency: undefined });

/** What the commands below share. */
@Injectable()
export class StaffChanges {
  constructor(
    private readonly runner: CommandRunner,
    private readonly roster: Roster,
    private readonly readModels: ReadModels,
  ) {}

  /** A receipt holds only the id, so a repeat answers with the person as they are by then. */
  async commit(request: RequestContext, decide: Decision<Member>) {
    const id = await this.runner.commit(request, (context) => decide(context).id);
    return this.roster.withDetails((await this.roster.read()).members.get(id)!);
  }

  async find(id: string) {
    return this.roster.withDetails(await this.runner.read((context) => currentMember(context, id)));
  }

  async checkOwner(request: RequestContext, { ownerId, newOwner }: StaffRole) {
    if (!ownerId || newOwner) return;
    const ofStaff = [...(await this.roster.read()).members.values()].flatMap(
      ({ access }) => access.ownerId ?? [],
    );
    const others = await knownOwners(await this.readModels.current(request));
    checkOwnerId(ownerId, [...new Set([...others, ...ofStaff])], newOwner);
  }
}

@Command()
export class InviteMember {
  constructor(
    private readonly staff: StaffChanges,
    private readonly addresses: StaffAddresses,
    private readonly links: PasswordLinks,
  ) {}

  async execute({ request, invitation }: WithRequest<{ invitation: Invitation }>): Promise<MemberWithLink> {
    const [id, byMail] = [newId(), this.links.goesByMail(invitation.byMail)];
    await this.staff.checkOwner(request, invitation);
    const person = await this.addresses.claim(id, invitation, (details) =>
      this.staff.commit(request, (context) => {
        if (!details) throw addressInUse();
        inviteMember(context, id, invitation, details);
        return requestLink(context, id, byMail);
      }),
    );
    // A repeat of the request must not open an account that its person has since made their own.
    const isOpen = !byMail && !person.secretsSet && !person.removedAt;
    return { ...memberView(person), link: isOpen ? await this.links.issue(person) : null };
  }
}

@Command()
export class ReplaceLink {
  constructor(
    private readonly staff: StaffChanges,
    private readonly links: PasswordLinks,
    private readonly credentials: CredentialStore,
  ) {}

  async execute({ request, id, wanted }: About<{ wanted: LinkRequest }>): Promise<MemberWithLink> {
    const { email } = await this.staff.find(id);
    if (wanted.byMail && !email) throw invalid('byMail', 'This account has no address yet');
    const byMail = Boolean(email) && this.links.goesByMail(wanted.byMail);
    await this.credentials.drop(id, 'links');
    const person = await this.staff.commit(withoutReceipt(request), (context) =>
      requestLink(context, id, byMail),
    );
    return { ...memberView(person), link: byMail ? null : await this.links.issue(person) };
  }
}

@Command()
export class ChangeDetails {
  constructor(
    private readonly staff: StaffChanges,
    private readonly addresses: StaffAddresses,
    private readonly credentials: CredentialStore,
  ) {}

  async execute({ request, id, wanted }: About<{ wanted: StaffDetails }>): Promise<MemberView> {
    const before = await this.staff.find(id);
    const person = await this.addresses.claim(id, wanted, (details) =>
      this.staff.commit(request, (context) => {
        if (!details) throw addressInUse();
        return changeDetails(context, id, details);
      }),
    );
    // They may have gone to a mistyped address.
    if (!isSameAddress(before.email, person.email)) await this.credentials.drop(id, 'links');
    return memberView(person);
  }
}

@Command()
export class ChangeRole {
  constructor(private readonly staff: StaffChanges) {}

  async execute({ request, id, role }: About<{ role: StaffRole }>): Promise<MemberView> {
    await this.staff.checkOwner(request, role);
    return memberView(await this.staff.commit(request, (context) => changeRole(context, id, role)));
  }
}

@Command()
export class RemoveMember {
  constructor(
    private readonly staff: StaffChanges,
    private readonly credentials: CredentialStore,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id, erase }: About<{ erase: boolean }>): Promise<MemberView> {
    const storedKeyId = await this.vault.keyIdOf(holderOf(id));
    const person = await this.staff.commit(request, (context) => {
      const { details } = removeMember(context, id);
      // After a restore without keys, the vault lacks the key that the log names.
      for (const keyId of [details && keyIdIn(details), storedKeyId])
        if (erase && keyId) eraseMember(context, id, keyId);
      return staffOf(context).members.get(id)!;
    });
    await this.credentials.remove(id);
    if (erase && storedKeyId) await this.vault.destroy(storedKeyId);
    return memberView(person);
  }
}

@Command()
export class ResetAuthenticator {
  constructor(
    private readonly staff: StaffChanges,
    private readonly credentials: CredentialStore,
  ) {}

  async execute({ request, id }: About): Promise<MemberView> {
    const person = await this.staff.commit(withoutReceipt(request), (context) =>
      removeAuthenticator(context, id),
    );
    await this.credentials.drop(id, 'authenticator');
    return memberView(person);
  }
}

@Command()
export class SignOutMember {
  constructor(private readonly staff: StaffChanges) {}

  async execute({ request, id }: About): Promise<void> {
    await this.staff.commit(request, (context) => signOutEverywhere(context, id));
  }
}

@Command()
export class ChangeStaffPolicy {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, policy }: WithRequest<{ policy: StaffPolicy }>): Promise<StaffPolicy> {
    await this.runner.commit(request, (context) => changePolicy(context, policy.requireAuthenticator));
    return policy;
  }
}

@Query()
export class GetStaffPolicy {
  constructor(private readonly roster: Roster) {}

  async execute(): Promise<StaffPolicy> {
    return { requireAuthenticator: (await this.roster.read()).requireAuthenticator };
  }
}

@Query()
export class ListStaff {
  constructor(private readonly roster: Roster) {}

  /** In the order in which they were invited. */
  async execute({ page: { after, limit } }: { page: PageRequest }): Promise<Page<MemberView>> {
    const all = [...(await this.roster.read()).members.values()];
    const start = all.findIndex(({ id }) => id === after) + 1;
    if (after !== undefined && !start) throw invalid('after', 'Use the "next" of an earlier page');
    const people = await this.roster.allWithDetails(all.slice(start, start + limit));
    return { items: people.map(memberView), next: all[start + limit] ? people.at(-1)!.id : null };
  }
}
