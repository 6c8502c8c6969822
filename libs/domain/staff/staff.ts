/**
 * The people who can sign in. They all share one stream, so that a rule about all of them, such as "one admin
 * remains", holds under any race. Their passwords and codes are not in the log: see libs/credentials.
 */
import { z } from 'zod';
import { type Access, principalOf, StoredAccess } from '../access/access.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Encrypted, type EventOf, unknownEvent } from '../values.js';

const About = z.object({ staffId: z.string() });

export const STAFF_EVENTS = {
  StaffInvited: About.extend({
    ...StoredAccess.shape,
    details: Encrypted.optional().describe('Absent if whoever has the link is to give them.'),
  }).describe('An account was made, which has no password yet.'),
  StaffDetailsChanged: About.extend({ details: Encrypted }).describe(
    'The name and address of a member of staff were replaced.',
  ),
  StaffRoleChanged: About.extend(StoredAccess.shape).describe('A member of staff was given another role.'),
  StaffLinkRequested: About.extend({ byMail: z.boolean() }).describe(
    'A link that sets a password was asked for. The link is not in the log.',
  ),
  StaffMailFailed: About.describe('Such a link could not be mailed.'),
  StaffPasswordSet: About.extend({ byLink: z.boolean() }).describe(
    'A member of staff chose a password, which ended their sessions.',
  ),
  StaffAuthenticatorAdded: About.describe('Signing in needs a code from now on.'),
  StaffAuthenticatorRemoved: About.describe('Signing in no longer needs a code.'),
  StaffRecoveryCodesReplaced: About.describe('New recovery codes took the place of the old ones.'),
  StaffRecoveryCodeUsed: About.describe('A recovery code was used to sign in.'),
  StaffSignedOut: About.extend({
    voidsPassword: z.boolean().optional().describe('A restore brought back an outdated password.'),
    voidsRecoveryCodes: z.boolean().optional().describe('A restore brought back used or replaced codes.'),
  }).describe('All sessions of a member of staff were ended.'),
  StaffRemoved: About.describe('A member of staff can no longer sign in.'),
  StaffErased: About.extend({ keyId: z.string() }).describe(
    'The key to the name and address of a former member of staff is destroyed.',
  ),
  StaffPolicyChanged: z
    .object({ requireAuthenticator: z.boolean() })
    .describe('Whether every member of staff must use an authenticator.'),
};

export type StaffEvent = EventOf<typeof STAFF_EVENTS>;

export interface Member {
  readonly id: string;
  readonly access: Access;
  readonly details?: string;
  /** How often the details have been replaced. */
  readonly detailsChanged: number;
  readonly createdAt: number;
  readonly removedAt?: number;
  readonly erasedKeyId?: string;
  readonly hasPassword: boolean;
  readonly hasAuthenticator: boolean;
  readonly hasRecoveryCodes: boolean;
  readonly mailFailed: boolean;
  /** How often they have set a password or added an authenticator. */
  readonly secretsSet: number;
  readonly authenticatorsRemoved: number;
  /** How often they have used a recovery code, or replaced them. */
  readonly recoveryCodesEnded: number;
  /** A link that was asked for before this instant is no longer mailed. */
  readonly linksSince: number;
  /** A session lasts only while this is what it was at signing in. */
  readonly generation: number;
  /** Rises with the generation, and with each change of role. */
  readonly revision: number;
}

export interface Staff {
  readonly members: ReadonlyMap<string, Member>;
  readonly requireAuthenticator: boolean;
}

export const Staff: StreamType<Staff, StaffEvent> = {
  category: 'staff',
  initial: { members: new Map(), requireAuthenticator: false },
  size: ({ members }) => members.size + 1,
  evolve(staff, event, at) {
    if (event.type === 'StaffPolicyChanged') return { ...staff, ...event.data };
    const id = event.data.staffId;
    const member = evolveMember(staff.members.get(id)!, event, at);
    return { ...staff, members: new Map(staff.members).set(id, member) };
  },
};

type MemberEvent = Exclude<StaffEvent, { type: 'StaffPolicyChanged' }>;

const NEW_MEMBER = {
  ...{ hasPassword: false, hasAuthenticator: false, hasRecoveryCodes: false, mailFailed: false },
  ...{ authenticatorsRemoved: 0, recoveryCodesEnded: 0 },
  ...{ detailsChanged: 0, secretsSet: 0, linksSince: 0, generation: 0, revision: 0 },
};

const signedOut = (member: Member) => ({
  ...member,
  generation: member.generation + 1,
  revision: member.revision + 1,
});

const withNewSecret = (member: Member) => ({ ...signedOut(member), secretsSet: member.secretsSet + 1 });

function evolveMember(member: Member, event: MemberEvent, at: number): Member {
  switch (event.type) {
    case 'StaffInvited': {
      const { staffId: id, details } = event.data;
      return { ...NEW_MEMBER, id, details, access: principalOf(event.data), createdAt: at };
    }
    case 'StaffDetailsChanged':
      return { ...member, details: event.data.details, detailsChanged: member.detailsChanged + 1 };
    case 'StaffRoleChanged':
      return { ...member, access: principalOf(event.data), revision: member.revision + 1 };
    case 'StaffLinkRequested':
      return { ...member, mailFailed: false, linksSince: at };
    case 'StaffMailFailed':
      return { ...member, mailFailed: true };
    case 'StaffPasswordSet':
      return { ...withNewSecret(member), hasPassword: true, mailFailed: false, linksSince: at };
    case 'StaffAuthenticatorAdded':
      return { ...withNewSecret(member), hasAuthenticator: true, hasRecoveryCodes: true };
    case 'StaffAuthenticatorRemoved':
      return {
        ...signedOut(member),
        hasAuthenticator: false,
        hasRecoveryCodes: false,
        authenticatorsRemoved: member.authenticatorsRemoved + 1,
      };
    case 'StaffRecoveryCodesReplaced':
    case 'StaffRecoveryCodeUsed':
      return { ...member, hasRecoveryCodes: true, recoveryCodesEnded: member.recoveryCodesEnded + 1 };
    case 'StaffSignedOut':
      return {
        ...signedOut(member),
        hasPassword: member.hasPassword && !event.data.voidsPassword,
        hasRecoveryCodes: member.hasRecoveryCodes && !event.data.voidsRecoveryCodes,
      };
    case 'StaffRemoved':
      return { ...signedOut(member), removedAt: at };
    case 'StaffErased':
      return { ...member, details: undefined, erasedKeyId: event.data.keyId };
    default:
      return unknownEvent(event);
  }
}

export const STAFF_STREAM_ID = 'all';

export const staffOf = (context: DecisionContext) => context.read(Staff, STAFF_STREAM_ID);

/** Answers with the member as the event leaves them. */
export const recordAbout = (context: DecisionContext, event: MemberEvent) =>
  context.record(Staff, STAFF_STREAM_ID, event).members.get(event.data.staffId)!;

export const currentMembers = ({ members }: Staff) => [...members.values()].filter((each) => !each.removedAt);

/** A person, as they were when a request of theirs was let in. */
export type SignedIn = Pick<Member, 'id' | 'revision'>;

export const hasChangedSince = (context: DecisionContext, { id, revision }: SignedIn) =>
  staffOf(context).members.get(id)?.revision !== revision;

export const actorOf = ({ id, access }: Member) => `${access.role}:${id}`;

const HOLDER_PREFIX = 'staff@';

/** Their name in the vault. No customer's id has an "@", and those of contacts begin with it. */
export const holderOf = (staffId: string) => HOLDER_PREFIX + staffId;

export const staffIdOfHolder = (holder: string) =>
  holder.startsWith(HOLDER_PREFIX) ? holder.slice(HOLDER_PREFIX.length) : undefined;
