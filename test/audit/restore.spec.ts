import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import pg from 'pg';
import { SMTPServer } from 'smtp-server';
import { WRITE_LOCK } from '#libs/event-store/postgres/schema.js';
import { answering, startReceiver } from '../integrations/receiver.js';
import { client, outcome } from '../support/api.js';
import { between, holdOf, sell } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { eventually, query, runHoldfast, startService } from '../support/service.js';
import { holdfast, report, scratch } from './support.js';

const file = scratch();
const outside = { mailIsUp: false, mailConnections: 0, mail: [] };
let original, env, smtp, receiver, stripe, court, bookings, leaked, feeds, backup;

const start = (databaseUrl, more?) => startService({ sandbox: false, databaseUrl, env: { ...env, ...more } });

async function book({ api }, customerId, time) {
  const { id } = await api.ok.post('/v1/holds', holdOf(court, { customerId, ...time }));
  return api.ok.post(`/v1/bookings/${id}/confirm`);
}

/** A live business is backed up while its mail server and its webhook receiver are down. Then it erases someone. */
beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onConnect(_, done) {
      outside.mailConnections++;
      done(outside.mailIsUp ? undefined : Object.assign(new Error('Later'), { responseCode: 421 }));
    },
    onData: (stream, { envelope }, done) =>
      stream.resume().on('end', () => done(void outside.mail.push(envelope.rcptTo[0].address))),
  }).on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  receiver = await startReceiver(answering(500));
  stripe = await startReceiver((response) => response.end('{"object":"list","data":[],"has_more":false}'));
  env = {
    WEBHOOKS_ALLOW_PRIVATE: 'true',
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    STRIPE_SECRET_KEY: 'sk_test_restore',
    STRIPE_WEBHOOK_SECRET: 'whsec_restore',
    STRIPE_API_URL: new URL(stripe.url).origin,
  };
  original = await start();
  const { api } = original;
  court = await sell(api);
  leaked = await api.ok.post('/v1/api-keys', { name: 'Leaked', role: 'auditor' });
  await api.ok.post('/v1/webhook-endpoints', { url: receiver.url, eventTypes: ['booking.confirmed'] });
  const removed = await api.ok.post('/v1/webhook-endpoints', {
    url: receiver.url,
    eventTypes: ['booking.no_show'],
  });
  const newFeed = async (id) =>
    new URL((await api.ok.post(`/v1/resources/${id}/calendar-feed`)).url).pathname;
  feeds = { replaced: await newFeed(court), kept: await newFeed(await sell(api)) };
  for (const id of ['ada', 'bob', 'eve'])
    await api.ok.put(`/v1/customers/${id}`, { name: id, email: `${id}@example.com` });
  await api.ok.put('/v1/contacts/owner:olga', { email: 'olga@example.com' });
  bookings = [await book(original, 'ada', between('10:00', '11:00'))];
  await eventually(async () => {
    expect(receiver.requests).not.toEqual([]);
    expect((await api.ok.get('/v1/status')).warnings.map(({ code }) => code)).toContain('mail_retrying');
  });

  // The second booking is in the log, but has not been turned into mail or a webhook yet.
  const blocker = new pg.Client(original.databaseUrl);
  await blocker.connect();
  await blocker.query('begin; select from holdfast.reactions_checkpoint for update');
  bookings.push(await book(original, 'bob', between('11:00', '12:00')));
  mkdirSync(file('all'));
  backup = await report(original.databaseUrl, 'backup', file('all/monday')).finally(() => blocker.end());

  await api.ok.delete('/v1/customers/eve');
  await api.ok.delete('/v1/contacts/owner:olga');
  await api.ok.delete(`/v1/api-keys/${leaked.id}`);
  await api.ok.delete(`/v1/webhook-endpoints/${removed.id}`);
  await newFeed(court);
  await report(original.databaseUrl, 'backup', file('all/tuesday'));
  copyFileSync(file('all/monday'), file('alone'));
  await original.stop();
  outside.mailIsUp = true;
  receiver.answer = answering(200);
});
afterAll(() => {
  smtp.close();
  receiver.close();
  stripe.close();
});

const skipPauses = (url) =>
  query(
    url,
    `update holdfast.webhook_deliveries set due_at = created_at where due_at is not null;
     update holdfast_jobs._private_jobs set run_at = now()`,
  );

async function expectRestored({ api, origin }) {
  for (const booking of bookings) expect(await api.ok.get(`/v1/bookings/${booking.id}`)).toEqual(booking);
  expect(await api.ok.get('/v1/customers/ada')).toMatchObject({ email: 'ada@example.com' });
  expect(JSON.stringify((await api.get('/v1/customers/eve')).body)).not.toContain('eve@');
  expect((await api.all('/v1/audit/events')).map(({ type }) => type)).toEqual(
    expect.arrayContaining(['CustomerErased', 'ContactRemoved']),
  );
  expect(outcome(await client(origin, leaked.key).get('/v1/resources'))).toEqual([401, 'unauthorized']);
  expect(await api.all('/v1/webhook-endpoints')).toMatchObject([{ eventTypes: ['booking.confirmed'] }]);
  const answers = await Promise.all([feeds.replaced, feeds.kept].map((path) => fetch(origin + path)));
  expect(answers.map(({ status }) => status)).toEqual([404, 200]);
}

test('a trial copy touches nothing outside with the live settings; a later backup beside it keeps the erased erased', async () => {
  const where = { DATA_DIR: file('trial') };
  expect(await report(where, 'restore', '--trial', file('all/monday'))).toMatchObject({
    seal: backup.seal,
    trial: true,
    later: { erasures: 2, revokedKeys: 1, sources: [file('all/tuesday')] },
  });
  const calls = () => [stripe.connections, receiver.connections, outside.mailConnections];
  const before = calls();
  const service = await start('', where);
  try {
    await expectRestored(service);
    expect(service.run.stdout).toContain('trial copy');
    const { id } = await book(service, 'ada', between('12:00', '13:00'));
    await eventually(async () =>
      expect(await service.api.all(`/v1/messages?bookingId=${id}`)).toContainEqual(
        expect.objectContaining({ status: 'no_server' }),
      ),
    );
    const priced = await sell(service.api, { price: { amount: 900, currency: 'EUR' } });
    const { cartId } = await service.api.ok.post('/v1/holds', holdOf(priced));
    expect(outcome(await service.api.post(`/v1/carts/${cartId}/checkout`))).toEqual([
      409,
      'online_payment_off',
    ]);
    expect(await report(where, 'backup', file('of-trial'))).toMatchObject({ ok: true });
    expect(await report(where, 'audit', 'verify')).toMatchObject({ ok: true });
  } finally {
    await service.stop();
  }
  expect(calls()).toEqual(before);
});

test('a restore sends the mail and webhooks that were unsent; the original database keeps the erased erased', async () => {
  const copy = await createDatabase();
  expect(await report(copy, 'restore', file('alone'))).toMatchObject({
    seal: backup.seal,
    trial: false,
    later: { erasures: 2, revokedKeys: 1, sources: ['the original database'] },
  });
  receiver.requests.length = 0;
  await skipPauses(copy);
  const service = await start(copy);
  try {
    await expectRestored(service);
    await eventually(() => {
      expect(outside.mail.toSorted()).toEqual(['ada@example.com', 'bob@example.com']);
      expect(
        receiver
          .payloads()
          .map(({ data }) => data.bookingId)
          .sort(),
      ).toEqual(bookings.map(({ id }) => id).sort());
    });
  } finally {
    await service.stop();
  }
});

test('a restore overwrites nothing, and a damaged backup leaves nothing', async () => {
  expect(statSync(file('alone')).mode & 0o777).toBe(0o600);
  expect((await report(original.databaseUrl, 'restore', file('alone'))).error).toMatch('never overwritten');

  const copy = await createDatabase();
  writeFileSync(file('cut'), readFileSync(file('alone')).subarray(0, -4));
  expect((await holdfast(copy, 'restore', file('cut'))).stderr).toMatch('The file is damaged');
  const tables = await query(copy, `select from pg_tables where schemaname = 'holdfast'`);
  const rows = 'select from holdfast.events union all select from holdfast.messages';
  expect(tables.length ? await query(copy, rows) : []).toEqual([]);
});

test('a restore that is killed before it has revoked keys again leaves a store that nothing will use', async () => {
  const copy = await createDatabase();
  const [bytes, blocker] = [readFileSync(file('alone')), new pg.Client(copy)];
  const expectLocks = (count) =>
    eventually(async () => {
      const locks = `select from pg_locks join pg_database on oid = database
        where datname = current_database() and locktype = 'advisory' and classid = hashtext('holdfast.events')::oid`;
      expect(await query(copy, locks)).toHaveLength(count);
    });

  // The blocker queues for the log while it is being filled, and so gets it before the restore can append.
  const run = runHoldfast(['restore', '-'], { DATABASE_URL: copy });
  run.child.stdin.write(bytes.subarray(0, -50));
  await expectLocks(1);
  await blocker.connect();
  const blocked = blocker.query(`begin; select ${WRITE_LOCK}`);
  await expectLocks(2);
  run.child.stdin.end(bytes.subarray(-50));
  await blocked;
  run.child.kill('SIGKILL');
  await run.exitCode.finally(() => blocker.end());

  expect(await query(copy, 'select from holdfast.events limit 1')).toHaveLength(1);
  await expect(start(copy)).rejects.toThrow('has not finished');
  expect((await report(copy, 'backup', file('of-half'))).error).toMatch('has not finished');
});
