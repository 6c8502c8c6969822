/** The second factor. Each function gives undefined for a password or a code that is wrong. */
import { betterAuthFor, EMAIL, hashOfRecoveryCode, unlessWrong } from './better-auth.js';
import type { Credentials } from './credential-store.js';

/** A code is valid for 90 seconds, in which an authenticator shows fewer than this many. */
const CODES_REMEMBERED = 8;

export const isAuthenticatorCode = (code: string) => /^\d{6}$/.test(code);

export const recoveryCodesLeft = ({ authenticator }: Credentials) =>
  authenticator?.verified ? (JSON.parse(authenticator.backupCodes) as string[]).length : 0;

interface Enrolment {
  readonly key: string;
  readonly password: string;
  /** What the app is to call the account. */
  readonly issuer: string;
  readonly email: string;
}

/** It has no effect on signing in until `spendCode` has accepted its first code. */
export async function beginAuthenticator(
  credentials: Credentials,
  { key, password, issuer, email }: Enrolment,
) {
  const auth = await betterAuthFor({ ...credentials, authenticator: undefined }, { key });
  const call = { headers: await auth.signedIn(), body: { password, issuer } };
  const begun = await unlessWrong(auth.api.enableTwoFactor(call));
  if (begun?.method !== 'totp') return undefined;
  const uri = begun.totpURI.replace(encodeURIComponent(EMAIL), () => encodeURIComponent(email));
  return { credentials: auth.changed(), uri, recoveryCodes: begun.backupCodes };
}

/** Takes an authenticator's code or a recovery code, once. The library alone would take the former again. */
export async function spendCode(credentials: Credentials, key: string, code: string) {
  const { authenticator, usedCodes = [] } = credentials;
  if (!authenticator || usedCodes.includes(code)) return undefined;
  const auth = await betterAuthFor(credentials, { key });
  const headers = await auth.signedIn();
  if (isAuthenticatorCode(code)) {
    if (!(await unlessWrong(auth.api.verifyTOTP({ headers, body: { code } })))) return undefined;
    return { credentials: { ...auth.changed(), usedCodes: [...usedCodes, code].slice(-CODES_REMEMBERED) } };
  }
  if (!authenticator.verified) return undefined;
  const body = { code: hashOfRecoveryCode(code.toLowerCase()) };
  return (await unlessWrong(auth.api.verifyBackupCode({ headers, body }))) && { credentials: auth.changed() };
}

export async function replaceRecoveryCodes(credentials: Credentials, password: string) {
  const auth = await betterAuthFor(credentials);
  const call = { headers: await auth.signedIn(), body: { password } };
  const made = await unlessWrong(auth.api.generateBackupCodes(call));
  return made && { credentials: auth.changed(), recoveryCodes: made.backupCodes };
}
