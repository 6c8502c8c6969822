import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from '../audit/support.js';
import { client, outcome } from '../support/api.js';
import { sell } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { startProxy } from '../support/proxy.js';
import { query, runHoldfast, startService } from '../support/service.js';

let databaseUrl, proxy;

beforeAll(async () => {
  databaseUrl = await createDatabase();
  proxy = await startProxy(databaseUrl);
  proxy.cut();
});
afterAll(() => proxy.close());

/** The one line with which a start fails. */
async function complaintOf(env, flags = []) {
  const run = runHoldfast(['serve', ...flags], { PORT: '0', DATABASE_URL: databaseUrl, ...env });
  run.child.stdout.on('data', () => run.child.kill());
  expect([await run.exitCode, run.stdout, run.stderr]).toEqual([
    1,
    '',
    expect.stringMatching(/^holdfast: .+\n$/),
  ]);
  return run.stderr;
}

it('names a wrong setting, and does not print its value', async () => {
  const complaint = await complaintOf({ ADMIN_API_KEY: 'too-short' });
  expect(complaint).toBe('holdfast: ADMIN_API_KEY must have 32 characters or more.\n');
});

it('says that the database does not answer, and does not print its password', async () => {
  const complaint = await complaintOf({ DATABASE_URL: proxy.url });
  expect(complaint).toContain(`Cannot use the database at ${new URL(proxy.url).host}`);
  expect(complaint).not.toContain(new URL(proxy.url).password);
});

it('says that its port is taken, and keeps the first key for a start that works', async () => {
  const { port } = new URL(proxy.url);
  expect(await complaintOf({ PORT: port })).toContain(`Port ${port} on 127.0.0.1 is already in use`);
  expect(await query(databaseUrl, 'select from holdfast.events')).toEqual([]);
});

it('serves neither a live database as a sandbox, nor a sandbox as live', async () => {
  const env = { DATABASE_URL: await createDatabase() };
  await (await startService({ sandbox: false, databaseUrl: env.DATABASE_URL })).stop();
  expect(await complaintOf(env, ['--sandbox'])).toContain('This database is live');
  await query(env.DATABASE_URL, 'update holdfast.installation set sandbox = true');
  expect(await complaintOf(env)).toContain('This database is a sandbox');
});

it('refuses a database whose transactions would not see what they had waited for', async () => {
  const DATABASE_URL = await createDatabase();
  const name = new URL(DATABASE_URL).pathname.slice(1);
  await query(DATABASE_URL, `alter database ${name} set default_transaction_isolation = 'repeatable read'`);
  expect(await complaintOf({ DATABASE_URL })).toContain("Set it to 'read committed'");
});

it('runs a database of its own without DATABASE_URL, prints its key at the first start only, and says what is not set up', async () => {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'holdfast-start-'));
  const start = () => startService({ sandbox: false, databaseUrl: '', env: { DATA_DIR, ADMIN_API_KEY: '' } });
  let service = await start();
  try {
    const [, key] = /export KEY=(\S+)/.exec(service.run.stdout);
    const id = await sell(client(service.origin, key), {
      approval: {},
      price: { amount: 900, currency: 'EUR' },
    });
    const { warnings } = await client(service.origin, key).ok.get('/v1/status');
    expect(warnings.map(({ code }) => code)).toEqual(['no_staff_address', 'no_mail_server', 'no_stripe']);
    expect(service.run.stdout).not.toContain('! ');
    expect(await service.stop()).toBe(0);

    service = await start();
    expect(service.run.stdout).not.toContain('hf_');
    for (const { message, remedy } of warnings)
      expect(service.run.stdout).toContain(`! ${message}\n  ${remedy}`);
    expect(await client(service.origin, key).all('/v1/resources')).toMatchObject([{ id }]);

    const backup = join(DATA_DIR, 'backup');
    await report({ DATA_DIR }, 'backup', backup);

    // The last admin key cannot be revoked, and the command line makes another while the service runs.
    const revokeFirst = () => client(service.origin, key).delete('/v1/api-keys/first');
    expect(outcome(await revokeFirst())).toEqual([409, 'last_admin_key']);
    const made = await report({ DATA_DIR }, 'admin-key');
    expect(outcome(await revokeFirst())).toEqual([200]);
    const revokeMade = client(service.origin, made.key).delete(`/v1/api-keys/${made.id}`);
    expect(outcome(await revokeMade)).toEqual([409, 'last_admin_key']);

    // A restore finds the running original by its folder. It makes only a trial of it, without the first key.
    const copy = await createDatabase();
    expect((await report(copy, 'restore', backup)).error).toMatch('The original is still being served');
    expect(await report(copy, 'restore', '--trial', backup)).toMatchObject({ later: { revokedKeys: 1 } });
  } finally {
    await service.stop();
    await rm(DATA_DIR, { recursive: true });
  }
});
