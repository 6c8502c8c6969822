import { spawnSync } from 'node:child_process';
import { chownSync, statSync, writeFileSync } from 'node:fs';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { settleTls } from '#libs/database/tls.js';
import { holdfast, report, scratch } from '../audit/support.js';
import { privateAuthority } from '../support/authority.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eventually, query, startService } from '../support/service.js';

let cluster;
afterAll(() => cluster.stop());
const file = scratch();
const [ours, another] = [privateAuthority(), privateAuthority()];

/** The database `postgres` takes any connection, `tls` only encrypted ones, and `plain` only the others. */
beforeAll(async () => {
  cluster = await startPrivateCluster(file());
  const data = file('postgres/data');
  const { uid, gid } = statSync(data);
  const rules = ['host postgres', 'hostssl tls', 'hostnossl plain'].map(
    (rule) => `${rule} all all scram-sha-256\n`,
  );
  const files = {
    'server.crt': ours.server.cert,
    'server.key': ours.server.key,
    'pg_hba.conf': rules.join(''),
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(`${data}/${name}`, text, { mode: 0o600 });
    chownSync(`${data}/${name}`, uid, gid);
  }
  const steps = [
    'create database tls',
    'create database plain',
    'alter system set ssl = on',
    'select pg_reload_conf()',
  ];
  for (const step of steps) await query(cluster.url, step);
  await eventually(() => query(urlOf('127.0.0.1/tls?sslmode=no-verify'), 'select'));
});

function urlOf(place) {
  const { username, password, port } = new URL(cluster.url);
  const address = place
    .replace('/', `:${port}/`)
    .replace('OURS', ours.caFile)
    .replace('ANOTHER', another.caFile);
  return `postgres://${username}:${password}@${address}`;
}

const HOW = `select case when ssl then 'encrypted' else 'plain' end as how from pg_stat_ssl where pid = pg_backend_pid()`;

test.each([
  ['127.0.0.1/tls', 'encrypted'],
  ['127.0.0.1/plain', 'plain'],
  ['127.0.0.1/tls?sslmode=disable', 'refused'],
  ['127.0.0.1/postgres?sslmode=allow', 'plain'],
  ['127.0.0.1/tls?sslmode=allow', 'encrypted'],
  ['127.0.0.1/postgres?sslmode=prefer', 'encrypted'],
  ['127.0.0.1/plain?sslmode=prefer', 'plain'],
  ['127.0.0.1/postgres?sslmode=require', 'encrypted'],
  ['127.0.0.1/plain?sslmode=require', 'refused'],
  ['127.0.0.1/postgres?sslmode=require&sslrootcert=ANOTHER', 'refused'],
  ['127.0.0.1/postgres?sslmode=verify-ca', 'refused'],
  ['127.0.0.1/postgres?sslmode=verify-ca&sslrootcert=OURS', 'encrypted'],
  ['127.0.0.1/postgres?sslmode=verify-ca&sslrootcert=ANOTHER', 'refused'],
  ['127.0.0.1/postgres?sslmode=verify-full&sslrootcert=OURS', 'refused'],
  ['localhost/postgres?sslmode=verify-full&sslrootcert=OURS', 'encrypted'],
  ['localhost/postgres?sslmode=verify-full', 'refused'],
  ['localhost/postgres?sslrootcert=system', 'refused'],
  ['localhost/postgres?sslmode=required', 'refused'],
])('%s is %s, as with psql', async (place, expected) => {
  const found = await settleTls(urlOf(place), {})
    .then(async (url) => (await query(url, HOW))[0].how)
    .catch(() => 'refused');
  expect(found).toBe(expected);

  // The bundled PostgreSQL comes without psql, and psql knows `system` only from version 16.
  const psql = spawnSync('psql', ['-XAtc', HOW, urlOf(place)], { encoding: 'utf8' });
  if (!psql.error && !place.endsWith('system')) expect(psql.stdout.trim() || 'refused').toBe(expected);
});

test('with a private authority and no plain way in, the service, its jobs and the commands all work', async () => {
  const databaseUrl = urlOf('127.0.0.1/tls?sslmode=require');
  const service = await startService({ databaseUrl });
  try {
    const { api } = service;
    await api.ok.put('/v1/customers/ada', { email: 'ada@example.com' });
    const { id } = await api.ok.post('/v1/holds', holdOf(await sell(api), { customerId: 'ada' }));
    await api.ok.post(`/v1/bookings/${id}/confirm`);
    await service.advance();
    expect(await api.all('/v1/messages?status=sent')).toHaveLength(1);
    expect(await report(databaseUrl, 'backup', file('backup'))).toMatchObject({ ok: true });
    expect(service.run.stderr).toBe('');
  } finally {
    await service.stop();
  }
  const { stderr } = await holdfast(urlOf('localhost/tls?sslmode=verify-full'), 'serve');
  expect(stderr).toMatch(/^holdfast: Cannot use the database at localhost:\d+: .*certificate.*sslrootcert/);
});
