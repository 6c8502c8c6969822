import { type Access, principalOf } from '../access/access.js';
import { MAKES_KEYS } from '../access/api-key.js';
import { may } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { notFound, Refusal } from '../refusal.js';
import { requireResources } from '../resource/reach.js';
import { currentMembers, type Member, recordAbout, Staff, STAFF_STREAM_ID, staffOf } from './staff.js';

/** Signing in decrypts everyone's address, so their number is bounded. */
const MAX_STAFF = 1_000;

export function currentMember(context: DecisionContext, id: string): Member {
  const member = staffOf(context).members.get(id);
  if (!member || member.removedAt) throw notFound('member of staff', id);
  return member;
}

export function inviteMember(context: DecisionContext, staffId: string, access: Access, details?: string) {
  // Only the command line gives no details, and it must always be able to make an admin.
  if (details && currentMembers(staffOf(context)).length >= MAX_STAFF)
    throw new Refusal('too_many_staff', `There can be at most ${MAX_STAFF} accounts. Remove one first.`);
  requireResources(context, access);
  return recordAbout(context, { type: 'StaffInvited', data: { staffId, ...principalOf(access), details } });
}

export function requestLink(context: DecisionContext, staffId: string, byMail: boolean) {
  currentMember(context, staffId);
  return recordAbout(context, { type: 'StaffLinkRequested', data: { staffId, byMail } });
}

export function changeDetails(context: DecisionContext, staffId: string, details: string) {
  const member = currentMember(context, staffId);
  if (member.details === details) return member;
  return recordAbout(context, { type: 'StaffDetailsChanged', data: { staffId, details } });
}

/** Someone who has only been invited may never come, so they do not count. */
const isAdmin = ({ access, hasPassword }: Member) => hasPassword && may(access, MAKES_KEYS);

export const adminsIn = (context: DecisionContext) => currentMembers(staffOf(context)).filter(isAdmin);

function requireAnotherAdmin(context: DecisionContext, member: Member) {
  if (isAdmin(member) && adminsIn(context).length === 1)
    throw new Refusal('last_admin', 'This is the last admin. Make someone else an admin first.');
}

const isSameAccess = (one: Access, other: Access) => JSON.stringify(one) === JSON.stringify(other);

export function changeRole(context: DecisionContext, staffId: string, wanted: Access) {
  const [member, access] = [currentMember(context, staffId), principalOf(wanted)];
  if (isSameAccess(access, member.access)) return member;
  if (!may(access, MAKES_KEYS)) requireAnotherAdmin(context, member);
  requireResources(context, access);
  return recordAbout(context, { type: 'StaffRoleChanged', data: { staffId, ...access } });
}

export function removeMember(context: DecisionContext, staffId: string) {
  const member = staffOf(context).members.get(staffId);
  if (member?.removedAt) return member;
  requireAnotherAdmin(context, currentMember(context, staffId));
  return recordAbout(context, { type: 'StaffRemoved', data: { staffId } });
}

/** It also removes them. It passes over the last admin, because a restore must be able to repeat it. */
export function eraseMember(context: DecisionContext, staffId: string, keyId: string) {
  const member = staffOf(context).members.get(staffId);
  if (!member || member.erasedKeyId === keyId) return;
  if (!member.removedAt) recordAbout(context, { type: 'StaffRemoved', data: { staffId } });
  recordAbout(context, { type: 'StaffErased', data: { staffId, keyId } });
}

export function removeAuthenticator(context: DecisionContext, staffId: string) {
  const member = currentMember(context, staffId);
  if (!member.hasAuthenticator) return member;
  return recordAbout(context, { type: 'StaffAuthenticatorRemoved', data: { staffId } });
}

export function signOutEverywhere(context: DecisionContext, staffId: string) {
  currentMember(context, staffId);
  return recordAbout(context, { type: 'StaffSignedOut', data: { staffId } });
}

export function changePolicy(context: DecisionContext, requireAuthenticator: boolean) {
  if (staffOf(context).requireAuthenticator === requireAuthenticator) return;
  context.record(Staff, STAFF_STREAM_ID, { type: 'StaffPolicyChanged', data: { requireAuthenticator } });
}

/**
 * After a restore, takes away again what `later` shows to have been taken away since the backup. Even from the last
 * admin, since the command line can make another. Answers how many accounts it changed.
 */
export function repeatLaterChanges(context: DecisionContext, later: Staff): number {
  if (later.requireAuthenticator) changePolicy(context, true);
  let changed = 0;
  for (const member of currentMembers(staffOf(context))) {
    const [latest, data] = [later.members.get(member.id), { staffId: member.id }];
    if (!latest) continue;
    const before = context.entries.length;
    // Counts say which is later, because a damaged log may have been read only to a point before the backup.
    if (latest.revision > member.revision && !isSameAccess(latest.access, member.access))
      recordAbout(context, { type: 'StaffRoleChanged', data: { ...data, ...latest.access } });
    if (latest.details && member.details && latest.detailsChanged > member.detailsChanged)
      changeDetails(context, member.id, latest.details);
    if (latest.removedAt) recordAbout(context, { type: 'StaffRemoved', data });
    else voidOutdatedSecrets(context, member, latest);
    if (context.entries.length > before) changed++;
  }
  return changed;
}

/** The log does not say which recovery code was used, so they all go. */
function voidOutdatedSecrets(context: DecisionContext, member: Member, latest: Member) {
  const { id: staffId, hasRecoveryCodes } =
    latest.authenticatorsRemoved > member.authenticatorsRemoved
      ? removeAuthenticator(context, member.id)
      : member;
  const voidsPassword = member.hasPassword && latest.secretsSet > member.secretsSet;
  const voidsRecoveryCodes = hasRecoveryCodes && latest.recoveryCodesEnded > member.recoveryCodesEnded;
  if (voidsPassword || voidsRecoveryCodes)
    recordAbout(context, { type: 'StaffSignedOut', data: { staffId, voidsPassword, voidsRecoveryCodes } });
}
