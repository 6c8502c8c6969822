import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { pino } from 'pino';
import { StartupError } from '#libs/database/startup-error.js';
import { issueAdminLink } from '#libs/credentials/admin-link.js';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { Keys } from '../platform/auth/keys.js';
import { Address } from '../platform/core/address.js';
import { Background } from '../platform/core/background.js';
import { CommandRunner } from '../platform/core/command-runner.js';
import { newId } from '../platform/core/ids.js';
import { Warnings } from '../platform/health/warnings.js';
import { type Config, forTrial } from '../platform/installation/config.js';
import { Database } from '../platform/installation/database.js';
import { banner, type FirstAdmin, listWarnings } from './banner.js';
import { createApp } from './create-app.js';

const SHUTDOWN_LIMIT_MS = 20_000;

type Greet = (config: Config, origin: string, first?: FirstAdmin) => string | Promise<string>;

/** Serves until a signal comes. `greet` gives the text that is printed once the service is up. */
export async function serve(config: Config, greet: Greet = banner) {
  // On a machine with much memory, V8 would let the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const log = pino({ level: config.LOG_LEVEL, serializers: { err: describeError } }, pino.destination(2));
  const database = await Database.open(config);
  if (database.trial) config = forTrial(config);
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve)).then(
    () => {
      log.debug('Shutting down');
      setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS).unref();
    },
  );

  let app: NestFastifyApplication | undefined;
  try {
    app = await createApp(config, database, log);
    await app.init();
    const origin = await listen(app, config);
    app.get(Address).set(origin);
    await app.get(Background).start();
    // Whatever keeps these from being read shows in the log, and is no reason not to serve.
    const warnings = await app
      .get(Warnings)
      .all()
      .catch(() => []);
    // Last of all, or a start that fails would use up the one chance to see it.
    const first = config.role === 'worker' ? undefined : await firstAdmin(app);
    console.log((await greet(config, origin, first)) + listWarnings(warnings));
    await signalled;
  } finally {
    // Requests in flight are answered first, then background work ends, and only then the database.
    await app?.close();
    await database.close();
  }
}

/** With `ADMIN_API_KEY` there is neither: whoever sets it means to keep secrets out of the service's output. */
async function firstAdmin(app: NestFastifyApplication): Promise<FirstAdmin | undefined> {
  const key = await app.get(Keys).issueFirstKey();
  if (!key) return undefined;
  const runner = app.get(CommandRunner);
  const store = app.get(CredentialStore);
  return {
    key,
    path: await issueAdminLink(store, (decide) => runner.commitAs('system:start', decide), newId()),
  };
}

async function listen(app: NestFastifyApplication, { HOST, PORT }: Config) {
  await app.listen({ host: HOST, port: PORT, backlog: 4_096 }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${PORT} on ${HOST} is already in use. Set PORT to another one.`
        : `Cannot listen on HOST ${HOST} and PORT ${PORT} (${code}).`,
    );
  });
  const { address, port } = app.getHttpServer().address() as AddressInfo;
  const host = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Other properties of an error can hold the rows, queries or requests that it was about. */
function describeError(error: unknown): object {
  const { name, message, code, stack, cause } = Object(error) as NodeJS.ErrnoException;
  return { name, message, code, stack, cause: cause ? describeError(cause) : undefined };
}
