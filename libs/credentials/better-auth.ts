/**
 * Runs better-auth on one person's credentials, in memory. Given tables of its own, it would keep addresses and
 * session tokens in the clear, beyond the reach of an erasure. So it is told no address, its sessions end with the
 * call, and the caller saves what has changed.
 */
import { hash, randomBytes } from 'node:crypto';
import type { Credentials } from './credential-store.js';

export const PASSWORD_LENGTH = { min: 10, max: 128 };

export const EMAIL = 'person@holdfast.invalid';
const USER_ID = 'person';

const HASHED = 'sha256:';

/** A recovery code has 94 random bits, so a fast hash is enough. */
export const hashOfRecoveryCode = (code: string) => HASHED + hash('sha256', code, 'base64url');

/** The library's own way is to encrypt them, and whoever had the key could read them. It saves the list after each use. */
const hashedRecoveryCodes = {
  encrypt: (json: string) =>
    Promise.resolve(
      JSON.stringify(
        (JSON.parse(json) as string[]).map((code) =>
          code.startsWith(HASHED) ? code : hashOfRecoveryCode(code),
        ),
      ),
    ),
  decrypt: (json: string) => Promise.resolve(json),
};

interface Options {
  /** What an authenticator's secret is encrypted with. */
  readonly key?: string;
  readonly linkSeconds?: number;
  readonly onLink?: (token: string) => void;
}

function tablesOf({ password, authenticator, links = [] }: Credentials) {
  const row = { id: USER_ID, userId: USER_ID, createdAt: new Date(), updatedAt: new Date() };
  return {
    user: [{ ...row, name: '', email: EMAIL, twoFactorEnabled: authenticator?.verified ?? false }],
    account: password ? [{ ...row, accountId: USER_ID, providerId: 'credential', password }] : [],
    twoFactor: authenticator ? [{ ...row, ...authenticator }] : [],
    verification: links.map(({ identifier, expiresAt }) => ({
      ...{ ...row, id: identifier, identifier },
      ...{ value: USER_ID, expiresAt: new Date(expiresAt) },
    })),
    session: [],
  };
}

export async function betterAuthFor(credentials: Credentials, { key, linkSeconds, onLink }: Options = {}) {
  // Loaded on first use, so that a start does not wait for it.
  const { betterAuth, memoryAdapter, twoFactor, makeSignature, generateRandomString } =
    await import('./library.js');
  // Small letters only, because people copy them by hand.
  const newCode = () => Array.from({ length: 4 }, () => generateRandomString(5, 'a-z')).join('-');
  const customBackupCodesGenerate = () => Array.from({ length: 10 }, newCode);
  const tables = tablesOf(credentials);
  const auth = betterAuth({
    database: memoryAdapter(tables),
    baseURL: 'https://holdfast.invalid',
    secrets: [{ version: 1, value: key ?? randomBytes(32).toString('hex') }],
    telemetry: { enabled: false },
    logger: { disabled: true },
    verification: { storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
      resetPasswordTokenExpiresIn: linkSeconds,
      sendResetPassword: ({ token }) => Promise.resolve(onLink?.(token)),
    },
    plugins: [
      twoFactor({ backupCodeOptions: { customBackupCodesGenerate, storeBackupCodes: hashedRecoveryCodes } }),
    ],
  });
  const { internalAdapter, authCookies, secret } = await auth.$context;

  return {
    api: auth.api,
    findLink: (token: string) => internalAdapter.findVerificationValue(`reset-password:${token}`),

    /** The headers for a call that the library allows only to someone who is signed in. */
    async signedIn() {
      const { token } = await internalAdapter.createSession(USER_ID);
      const cookie = encodeURIComponent(`${token}.${await makeSignature(token, secret)}`);
      return new Headers({ cookie: `${authCookies.sessionToken.name}=${cookie}` });
    },

    /** The credentials as the calls so far have left them. */
    changed(): Credentials {
      const [factor] = tables.twoFactor;
      return {
        ...credentials,
        password: tables.account[0]?.password,
        authenticator: factor && {
          secret: factor.secret,
          backupCodes: factor.backupCodes,
          verified: factor.verified,
        },
        links: tables.verification.map(({ identifier, expiresAt }) => ({
          identifier,
          expiresAt: +expiresAt,
        })),
      };
    },
  };
}

const WRONG = [
  ...['INVALID_EMAIL_OR_PASSWORD', 'INVALID_PASSWORD', 'INVALID_TOKEN'],
  ...['INVALID_CODE', 'INVALID_BACKUP_CODE'],
];

/** What a call answers, or undefined if the library found its password, link or code to be wrong. */
export const unlessWrong = <Result>(call: Promise<Result>) =>
  call.catch((error: unknown) => {
    if (WRONG.includes((error as { body?: { code?: string } }).body?.code ?? '')) return undefined;
    throw error;
  });
