import type { Access } from '#libs/domain/access/access.js';
import type { STAFF_EVENTS } from '#libs/domain/staff/staff.js';
import { type Context, resources, type SentencesFor } from './context.js';

type About = { staffId: string };

const about = (words: (name: string) => string) => (data: About, context: Context) =>
  words(context.staffName(data.staffId));

function role({ role, ownerId, resourceIds }: Access, context: Context) {
  const reach = ownerId ?? (resourceIds && resources(resourceIds, context));
  return `the role ${role}${reach ? `, for ${reach}` : ''}`;
}

export const STAFF_SENTENCES: SentencesFor<typeof STAFF_EVENTS> = {
  StaffInvited: (data, context) =>
    `${context.staffName(data.staffId)} was invited to the staff, with ${role(data, context)}.`,
  StaffRoleChanged: (data, context) => `${context.staffName(data.staffId)} was given ${role(data, context)}.`,
  StaffDetailsChanged: about((name) => `The name and address of ${name} were saved.`),
  StaffLinkRequested: ({ staffId, byMail }, context) =>
    `A link to set the password of ${context.staffName(staffId)} was ${byMail ? 'to be mailed' : 'shown to an admin'}.`,
  StaffMailFailed: about((name) => `The link for ${name} could not be mailed.`),
  StaffPasswordSet: ({ staffId, byLink }, context) =>
    `${context.staffName(staffId)} ${byLink ? 'set a password with a link' : 'changed their password'}.`,
  StaffAuthenticatorAdded: about((name) => `${name} added an authenticator.`),
  StaffAuthenticatorRemoved: about((name) => `The authenticator of ${name} was removed.`),
  StaffRecoveryCodesReplaced: about((name) => `${name} made new recovery codes.`),
  StaffRecoveryCodeUsed: about((name) => `${name} signed in with a recovery code.`),
  StaffSignedOut: ({ staffId, voidsPassword, voidsRecoveryCodes }, context) =>
    `${context.staffName(staffId)} was signed out everywhere.` +
    (voidsPassword ? ' Their restored password no longer works.' : '') +
    (voidsRecoveryCodes ? ' Their restored recovery codes no longer work.' : ''),
  StaffRemoved: about((name) => `${name} was removed from the staff.`),
  StaffErased: 'The name and address of a former member of staff were erased.',
  StaffPolicyChanged: ({ requireAuthenticator }) =>
    `Staff ${requireAuthenticator ? 'must now' : 'need no longer'} use an authenticator.`,
};
