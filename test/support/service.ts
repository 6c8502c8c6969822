import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { client } from './api.js';
import { createDatabase } from './database.js';
import { deployed } from './deployment.js';
import { sized } from './size.js';

export const ADMIN_KEY = 'an-admin-key-for-tests-0123456789abcdef';

/** These processes end before optimised code would pay for its compiling. */
const SHORT_LIVED = sized(['--no-opt', '--min-semi-space-size=16'], []);

/** Runs the built `holdfast` command. Nothing but PATH and `env` reaches it from the outside. */
export function runHoldfast(args, env, program = 'dist/apps/api/bundle/holdfast.js') {
  const child = spawn(process.execPath, [...SHORT_LIVED, program, ...args], {
    env: { PATH: process.env.PATH, ...env, ...deployed(env) },
  });
  const run = { child, stdout: '', stderr: '', exitCode: once(child, 'close').then(([code]) => code) };
  child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text));
  return run;
}

/** The real service, as a process of its own on a free port. By default a sandbox on a new database. */
export async function startService({
  sandbox = true,
  databaseUrl = undefined,
  env = {},
  role = 'all',
  program = undefined,
} = {}) {
  databaseUrl ??= await createDatabase();
  const settings = { PORT: '0', DATABASE_URL: databaseUrl, ADMIN_API_KEY: ADMIN_KEY, ...env };
  const run = runHoldfast(['serve', '--role', role, ...(sandbox ? ['--sandbox'] : [])], settings, program);
  const origin = await new Promise((resolve, reject) => {
    run.child.stdout.on('data', () => {
      const address = /listening on (\S+)/.exec(run.stdout)?.[1];
      if (address) resolve(address);
    });
    run.exitCode.then(() => reject(new Error(`The service did not start: ${run.stderr}`)));
  });

  const api = client(origin, ADMIN_KEY);
  const end = (signal) => {
    run.child.kill(signal);
    return run.exitCode;
  };
  return {
    run,
    origin,
    databaseUrl,
    /** As the admin. */
    api,
    as: async (role, ownerId?) =>
      client(origin, (await api.ok.post('/v1/api-keys', { name: role, role, ownerId })).key),
    limitedAs: async (role, resourceIds) =>
      client(origin, (await api.ok.post('/v1/api-keys', { name: role, role, resourceIds })).key),
    /** Moves a sandbox's clock and waits for all due work. With 0 it only waits. */
    advance: (advanceSeconds = 0) => api.ok.post('/v1/sandbox/clock', { advanceSeconds }),
    now: async () => Date.parse((await api.ok.get('/v1/sandbox/clock')).now),
    sql: (text, values?) => query(databaseUrl, text, values),
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  };
}

export async function query(databaseUrl, text, values?) {
  const connection = new pg.Client(databaseUrl);
  await connection.connect();
  return (await connection.query(text, values).finally(() => connection.end())).rows;
}

/** Repeats a check until it stops throwing, for what happens in the background. */
export async function eventually(check, { patienceMs = 30_000 } = {}) {
  for (const giveUpAt = Date.now() + patienceMs; ; await setTimeout(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
  }
}
