import { z } from 'zod';
import { PASSWORD_LENGTH } from '#libs/credentials/better-auth.js';
import { Access, AccessView, accessView, checkAccess } from '#libs/domain/access/access.js';
import { maySignIn } from '#libs/domain/access/principal.js';
import { Email } from '#libs/domain/customer/email.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { nameText, text } from '#libs/domain/values.js';
import type { Person } from '../../platform/auth/roster.js';
import { Timestamp } from '../../platform/http/schemas.js';

const { min, max } = PASSWORD_LENGTH;

const Password = text(max);
const NewPassword = Password.min(min, `Use at least ${min} characters`);

/** Apps show a code as two groups of digits. */
const Code = text(100).overwrite((code) => code.replace(/\s/g, ''));

const Token = text(200).describe('What follows the "#" in the link.');

const ByMail = z
  .boolean()
  .optional()
  .describe('False: the answer has the link, for you to pass on. Absent: by mail if mail is set up.');

export const StaffDetails = z.strictObject({ name: nameText(100), email: Email });
export type StaffDetails = z.output<typeof StaffDetails>;

export const StaffRole = z
  .strictObject({
    ...Access.shape,
    newOwner: z.boolean().optional().describe('As for an API key.'),
  })
  .superRefine(checkAccess)
  .refine(maySignIn, { path: ['role'], error: 'This role is for programs. Make an API key with it' });
export type StaffRole = z.output<typeof StaffRole>;

export const Invitation = StaffRole.safeExtend({ ...StaffDetails.shape, byMail: ByMail });
export type Invitation = z.output<typeof Invitation>;

export const LinkRequest = z.strictObject({ byMail: ByMail });
export type LinkRequest = z.output<typeof LinkRequest>;

export const MemberView = z
  .object({
    id: z.string().describe('The log names them as `<role>:<id>`.'),
    name: z.string().nullable(),
    email: z.string().nullable(),
    ...AccessView.shape,
    status: z.enum(['invited', 'active', 'removed', 'erased']).describe('`invited`: they have no password.'),
    hasAuthenticator: z.boolean(),
    mailFailed: z.boolean().describe('Their latest link could not be mailed.'),
    createdAt: Timestamp,
    removedAt: Timestamp.nullable(),
  })
  .meta({ id: 'StaffMember' });
export type MemberView = z.output<typeof MemberView>;

function statusOf({ erasedKeyId, removedAt, hasPassword }: Person): MemberView['status'] {
  if (removedAt) return erasedKeyId ? 'erased' : 'removed';
  return hasPassword ? 'active' : 'invited';
}

export const memberView = (person: Person): MemberView => ({
  id: person.id,
  name: person.name,
  email: person.email,
  ...accessView(person.access),
  status: statusOf(person),
  hasAuthenticator: person.hasAuthenticator,
  mailFailed: person.mailFailed,
  createdAt: iso(person.createdAt),
  removedAt: isoOrNull(person.removedAt),
});

export const MemberWithLink = MemberView.extend({
  link: z
    .string()
    .nullable()
    .describe('Shown here only. Null if it goes by mail. Without `PUBLIC_URL` it is only a path.'),
});
export type MemberWithLink = z.output<typeof MemberWithLink>;

export const StaffPolicy = z.strictObject({
  requireAuthenticator: z.boolean().describe('Someone who has none must add one before anything else.'),
});
export type StaffPolicy = z.output<typeof StaffPolicy>;

export const SessionList = z.object({
  items: z.array(
    z
      .object({
        id: z.string(),
        browser: z.string(),
        createdAt: Timestamp,
        expiresAt: Timestamp,
        isCurrent: z.boolean().describe('It is the one that is asking.'),
      })
      .meta({ id: 'StaffSession' }),
  ),
});
export type SessionList = z.output<typeof SessionList>;

export const SignInOptions = z.object({
  hasAccounts: z.boolean().describe('Someone has a password.'),
  sendsMail: z.boolean().describe('Links can be mailed.'),
});
export type SignInOptions = z.output<typeof SignInOptions>;

export const PasswordSignIn = z.strictObject({
  email: text(254).trim(),
  password: Password,
  code: Code.optional().describe("The authenticator's code, or a recovery code."),
});
export type PasswordSignIn = z.output<typeof PasswordSignIn>;

export const ResetRequest = z.strictObject({ email: Email });
export type ResetRequest = z.output<typeof ResetRequest>;

export const LinkToken = z.strictObject({ token: Token });
export type LinkToken = z.output<typeof LinkToken>;

export const LinkView = z.object({
  name: z.string().nullable(),
  email: z.string().nullable().describe('Null if the link names nobody. Then send `details` with it.'),
  isInvitation: z.boolean(),
});
export type LinkView = z.output<typeof LinkView>;

export const PasswordByLink = z.strictObject({
  token: Token,
  password: NewPassword,
  details: StaffDetails.optional().describe('Only for a link that names nobody.'),
});
export type PasswordByLink = z.output<typeof PasswordByLink>;

export const OwnAccount = MemberView.extend({
  recoveryCodesLeft: z.int(),
  authenticatorIsRequired: z.boolean(),
});
export type OwnAccount = z.output<typeof OwnAccount>;

export const OwnPassword = z.strictObject({ password: Password });
export type OwnPassword = z.output<typeof OwnPassword>;

export const PasswordChange = z.strictObject({ password: Password, newPassword: NewPassword });
export type PasswordChange = z.output<typeof PasswordChange>;

export const FirstCode = z.strictObject({ code: Code });
export type FirstCode = z.output<typeof FirstCode>;

export const RecoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe('Shown here only. Each stands in for a code once.'),
});
export type RecoveryCodes = z.output<typeof RecoveryCodes>;

export const NewAuthenticator = RecoveryCodes.extend({
  uri: z.string().describe('An otpauth address, to show as a QR code.'),
});
export type NewAuthenticator = z.output<typeof NewAuthenticator>;
