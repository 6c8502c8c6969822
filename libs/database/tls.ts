/** Gives `sslmode` the meanings that it has in psql. The driver has its own by default, and never tries a second way. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openPool } from './pool.js';
import { StartupError } from './startup-error.js';
import { unusable } from './unusable.js';

/** What each mode tries, in turn. */
const ATTEMPTS: Partial<Record<string, string[]>> = {
  disable: ['disable'],
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  require: ['require'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
};

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

/** The same database, at an address that leaves the driver no choice about TLS. Where the mode leaves one, it connects to see. */
export const settleTls = (url: string, env = process.env) =>
  settle(url, env).catch((error: unknown) => {
    throw unusable(url, error);
  });

async function settle(url: string, env: NodeJS.ProcessEnv): Promise<string> {
  const query = new Map(new URLSearchParams(url.split('?')[1]));
  // The driver's own spellings, which psql does not have.
  if (query.get('sslmode') === 'no-verify' || (query.has('ssl') && !query.has('sslmode'))) return url;

  // Of two parameters with one name, the driver takes the later.
  const asUrl = (mode: string, file = '') =>
    `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}&sslrootcert=${encodeURI(file)}`;
  const authority = query.get('sslrootcert') ?? env.PGSSLROOTCERT ?? usersAuthority();
  const { host } = new pg.Client(asUrl('disable'));
  if (host.startsWith('/')) return asUrl('disable');
  if (authority === 'system') return asUrl('verify-full');

  // Encrypting what never leaves the machine would only slow every write.
  const mode = query.get('sslmode') ?? env.PGSSLMODE ?? (LOOPBACK.test(host) ? 'allow' : 'prefer');
  const attempts = ATTEMPTS[mode];
  if (!attempts)
    throw new StartupError(`DATABASE_URL's sslmode must be one of ${Object.keys(ATTEMPTS).join(', ')}.`);
  if (mode === 'verify-ca' && !authority)
    throw new StartupError(
      "With sslmode=verify-ca, DATABASE_URL must name the authority's file as sslrootcert.",
    );

  const [first, second] = attempts.map((each) => asUrl(each, each === 'disable' ? '' : authority));
  if (!second) return first!;
  const failure = await failureOf(first!);
  if (!failure) return first!;
  const secondFailure = await failureOf(second);
  if (!secondFailure) return second;
  // Report the most telling error: a wrong password says more than a refusal to connect with or without TLS.
  throw /does not support SSL|pg_hba/.test(failure.message) ? secondFailure : failure;
}

function usersAuthority() {
  const file = join(homedir(), '.postgresql', 'root.crt');
  return existsSync(file) ? file : undefined;
}

async function failureOf(url: string) {
  const pool = openPool(url, { max: 1 });
  return pool
    .query('select')
    .then(
      () => undefined,
      (error: Error) => error,
    )
    .finally(() => pool.end());
}
