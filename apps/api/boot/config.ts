import { z } from 'zod';
import { StartupError } from '#libs/database/startup-error.js';

const PORT = 'must be a whole number from 0 to 65535';

const Environment = z.object({
  PORT: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number().max(65_535, PORT)).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host:5432/database')
    .optional(),
  EVENT_STORE_URL: z.never('is not supported by this release, which keeps the log in PostgreSQL').optional(),
  ADMIN_API_KEY: z
    .string()
    .min(32, 'must have 32 characters or more')
    .regex(/^[!-~]+$/, 'must be plain ASCII with no spaces')
    .optional(),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_\S+$/, 'must be a secret or restricted key, which begins with sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .default([]),
  STRIPE_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host:465' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s@<>]+@[^\s@<>]+>|[^\s@<>]+@[^\s@<>]+)$/,
      'must look like Shop <bookings@example.com>',
    )
    .optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .regex(/^[^?#]*$/, 'must have no "?" or "#"')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  WEBHOOKS_ALLOW_PRIVATE: z.stringbool({ error: 'must be true or false' }).default(false),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export type Config = z.output<typeof Environment> & { readonly DATA_DIR: string; readonly sandbox: boolean };

export const CONFIG = Symbol('Config');

export function readConfig(environment: NodeJS.ProcessEnv, { sandbox = false } = {}): Config {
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
  return { ...parsed.data, sandbox, DATA_DIR: DATA_DIR ?? (sandbox ? '.data/sandbox' : '.data/live') };
}
