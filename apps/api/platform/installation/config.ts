import { z } from 'zod';
import { StartupError } from '#libs/database/startup-error.js';

const PORT = 'must be a whole number from 0 to 65535';

const List = z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean));

const PRIVATE_NETWORKS = ['loopback', 'linklocal', 'uniquelocal', '100.64.0.0/10'];

const Network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** To trust every address would let each visitor say who they are. */
const isNetwork = (text: string) => Network.safeParse(text).success && !text.endsWith('/0');

/** A bare "#", "/" or "?" in a password ends the host early, and the login is then taken for the server. */
const namesMailServer = (url: string) => URL.canParse(url) && /^smtps?:\/\/[^/?#]+\/?(\?[^@#]*)?$/i.test(url);

const Environment = z.object({
  PORT: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number().max(65_535, PORT)).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host:5432/database')
    .optional(),
  EVENT_STORE_URL: z
    .string()
    .regex(
      /^(kurrentdb|kurrent|kdb|esdb)(\+discover)?:\/\/\S+$/,
      'must look like kurrentdb://user:password@host:2113',
    )
    .refine((url) => !/nodePreference=(?!leader)/i.test(url), 'must not prefer any node to the leader')
    .optional(),
  EVENT_STORE_PREFIX: z
    .string()
    .regex(
      /^[a-z][a-z\d_-]{0,63}$/,
      'must be up to 64 small letters, digits, "-" or "_", and begin with a letter',
    )
    .default('holdfast'),
  EVENT_STORE_ADOPT: z.stringbool({ error: 'must be true or false' }).default(false),
  ADMIN_API_KEY: z
    .string()
    .min(32, 'must have 32 characters or more')
    .regex(/^[!-~]+$/, 'must be plain ASCII with no spaces')
    .optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\S+$/, 'must be a secret or restricted key, which begins with sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: List.refine(
    (list) => list.every((secret) => secret.startsWith('whsec_')),
    "must be an endpoint's signing secret, which begins with whsec_",
  ).default([]),
  STRIPE_PUBLISHABLE_KEY: z
    .string()
    .regex(/^pk_\w+$/, 'must be a publishable key, which begins with pk_')
    .optional(),
  STRIPE_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  SMTP_URL: z
    .string()
    .trim()
    .refine(
      namesMailServer,
      'must look like smtps://user:password@host:465, with any "#", "/" or "?" in the password percent-encoded',
    )
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s@<>,;]+@[^\s@<>,;]+>|[^\s@<>,;]+@[^\s@<>,;]+)$/,
      'must look like Shop <bookings@example.com>',
    )
    .optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .regex(/^[^?#]*$/, 'must have no "?" or "#"')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  TRUSTED_PROXIES: List.refine(
    (list) => list.every(isNetwork),
    'must be a list of addresses or ranges, such as 127.0.0.1,10.0.0.0/8',
  ).default(PRIVATE_NETWORKS),
  WEBHOOKS_ALLOW_PRIVATE: z.stringbool({ error: 'must be true or false' }).default(false),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

const NodeRole = z.enum(['api', 'worker', 'all']);

export type Config = z.output<typeof Environment> & {
  readonly DATA_DIR: string;
  readonly sandbox: boolean;
  readonly trial: boolean;
  readonly role: z.output<typeof NodeRole>;
};

export const CONFIG = Symbol('Config');

export function readConfig(environment: NodeJS.ProcessEnv, { sandbox = false, role = 'all' } = {}): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = Environment.safeParse(given);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw new StartupError(`${path.join('.')} ${message}.`);
  }

  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: secrets, DATA_DIR } = parsed.data;
  if (sandbox && key?.includes('_live_'))
    throw new StartupError('STRIPE_SECRET_KEY is a live key; a sandbox takes none.');
  if (!sandbox && Boolean(key) !== Boolean(secrets.length)) {
    throw new StartupError('Set both STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET, or neither.');
  }
  const { STRIPE_PUBLISHABLE_KEY: publishable } = parsed.data;
  if (publishable && publishable.includes('_live_') !== key?.includes('_live_'))
    throw new StartupError(
      'STRIPE_PUBLISHABLE_KEY needs a STRIPE_SECRET_KEY of the same mode, test or live.',
    );
  return {
    ...parsed.data,
    sandbox,
    trial: false,
    role: checkedRole(role, sandbox, parsed.data),
    DATA_DIR: DATA_DIR ?? (sandbox ? '.data/sandbox' : '.data/live'),
  };
}

/**
 * The settings for a trial copy, which must contact nobody. It lists those to keep and not those to drop, so that
 * a setting which is added later cannot connect a trial to the outside by oversight.
 */
export function forTrial(config: Config): Config {
  const kept = [
    ...['PORT', 'HOST', 'TRUSTED_PROXIES', 'LOG_LEVEL', 'ADMIN_API_KEY', 'sandbox', 'role'],
    ...['DATA_DIR', 'DATABASE_URL', 'EVENT_STORE_URL', 'EVENT_STORE_PREFIX'],
  ];
  const entries = Object.entries(config).filter(([name]) => kept.includes(name));
  return { ...readConfig({}), ...Object.fromEntries(entries), trial: true };
}

function checkedRole(given: string, sandbox: boolean, settings: z.output<typeof Environment>) {
  const role = NodeRole.safeParse(given).data;
  if (!role) throw new StartupError('--role must be api, worker or all.');
  if (role === 'all') return role;
  if (!settings.DATABASE_URL)
    throw new StartupError(
      `--role ${role} needs DATABASE_URL, because the private database serves one process.`,
    );
  if (sandbox && !settings.STRIPE_API_URL) {
    throw new StartupError(
      `--sandbox with --role ${role} needs STRIPE_API_URL, because the built-in Stripe stand-in serves one process.`,
    );
  }
  return role;
}
