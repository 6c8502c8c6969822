/** The first start, and what a copy of the database or a backup can and cannot do. */
import { spendCode } from '#libs/credentials/authenticator.js';
import { hasLink, partsOfLink } from '#libs/credentials/passwords.js';
import { openPool } from '#libs/database/pool.js';
import { Vault } from '#libs/privacy/vault.js';
import { newVisitor, send } from '../api/support.js';
import { report, scratch } from '../audit/support.js';
import { startMailServer } from '../mail/support.js';
import { client, outcome } from '../support/api.js';
import { createDatabase } from '../support/database.js';
import { eventually, startService } from '../support/service.js';
import { sized } from '../support/size.js';
import { addAuthenticator, codeOf, enrol, invite, newBrowser, PASSWORD, tokenIn } from '../support/staff.js';

const file = scratch();
let smtp, service, admin, factor;

beforeAll(async () => {
  smtp = await startMailServer();
  service = await startService({ env: { ...smtp.env, ADMIN_API_KEY: '' } });
  await eventually(() => expect(service.run.stdout).toContain('export KEY='));
});
afterAll(() => service.stop().then(() => smtp.stop()));

async function makeAdmin(node, link, email) {
  const person = { email, password: PASSWORD, browser: newBrowser(node) };
  const body = { token: tokenIn(link), password: PASSWORD, details: { name: 'Test Admin', email } };
  await person.browser.ok.post('/v1/password-links/use', body);
  const session = (await person.browser.signIn(person)).body;
  expect(session).toMatchObject({ role: 'admin', person: { email } });
  return { ...person, id: session.person.id };
}

test('the first start prints a link that makes one admin, who can then revoke the first key', async () => {
  const { stdout } = service.run;
  admin = await makeAdmin(service, stdout, 'first@example.com');
  const again = await admin.browser.post('/v1/password-links/inspect', { token: tokenIn(stdout) });
  expect(outcome(again)).toEqual([404, 'not_found']);

  await admin.browser.ok.delete('/v1/api-keys/first');
  const { key } = await admin.browser.ok.post('/v1/api-keys', { name: 'Tests', role: 'admin' });
  service.api = client(service.origin, key);
});

test('no string in the database signs anyone in, even once it is decrypted with the keys that are there', async () => {
  factor = await addAuthenticator(admin);
  const headers = { 'idempotency-key': '1' };
  const invitation = { name: 'N', role: 'desk', email: 'copied@example.com', byMail: false };
  const copied = await admin.browser.ok.post('/v1/staff', invitation, headers);
  const mailed = await invite(service, { byMail: true });
  await admin.browser.ok.post('/v1/password-links', { email: admin.email }, headers);
  const mails = await eventually(() => [mailed, admin].map((person) => smtp.to(person)[0].text));
  // One more waits in the queue.
  smtp.answers.DATA = 451;
  const queued = await invite(service, { byMail: true });
  const links = [copied.link, ...mails, await eventually(() => smtp.to(queued)[0].text)].map(tokenIn);

  const [{ dump }] = await service.sql(`select database_to_xml(true, false, '')::text as dump`);
  const stored = await service.sql('select staff_id, credentials from holdfast.staff_credentials');
  delete smtp.answers.DATA;
  const pool = openPool(service.databaseUrl);
  const vault = new Vault(pool);
  const encrypted = dump.match(/[\w-]{16}\.[\w-]{16}\.[\w-]+\.[\w-]{22}/g);
  const everything = [dump, ...encrypted.map(await vault.opener(encrypted))].join(' ');
  const key = await vault.encrypt(`staff@${admin.id}`, 'The key to an authenticator');
  await pool.end();
  expect(everything).toContain(admin.email);
  expect(everything).toContain('staff-mail');

  const secrets = [...links.map((link) => partsOfLink(link).secret), ...factor.recoveryCodes];
  const session = admin.browser.cookies.get('holdfast_session');
  const appKey = new URL(factor.uri).searchParams.get('secret');
  for (const secret of [...secrets, ...admin.browser.cookies.values(), PASSWORD, appKey])
    expect(everything).not.toContain(secret);

  // Each of these is tried with the real secret too, to show that the attempt could have worked.
  const tried = sized(
    JSON.stringify([stored, await service.sql('select id from holdfast.sessions')]),
    everything,
  );
  const strings = [...new Set([/[\w-]{16,}/g, /[\w:-]{16,}/g].flatMap((form) => tried.match(form)))];
  async function thoseThatWork(real, works) {
    const found = [];
    for (const each of [...strings, real]) if (await works(each)) found.push(each);
    return found;
  }
  const asCookie = async (token) => {
    const headers = { cookie: `holdfast_session=${token}`, ...newVisitor() };
    return (await send(service, { method: 'GET', path: '/v1/account', headers })).status !== 401;
  };
  expect(await thoseThatWork(session, asCookie)).toEqual([session]);

  // The service would stop answering after a few wrong ones, so these go straight to its checks.
  const own = stored.find((row) => row.staff_id === admin.id).credentials;
  const allLinks = { links: stored.flatMap(({ credentials }) => credentials.links) };
  expect(await thoseThatWork(secrets[0], (each) => hasLink(allLinks, each))).toEqual([secrets[0]]);
  const [code] = factor.recoveryCodes;
  expect(await thoseThatWork(code, (each) => spendCode(own, key, each))).toEqual([code]);
});

test('a restore brings accounts back, but no session, no link, and nothing that was taken away since', async () => {
  const { api, databaseUrl } = service;
  const [removed, erased, demoted, changed] = await Promise.all(
    ['desk', 'desk', 'admin', 'desk'].map((role) => enrol(service, { role })),
  );
  const { link } = await invite(service);
  await report(databaseUrl, 'backup', file('before'));
  expect((await newBrowser(service).signIn(admin, factor.recoveryCodes[0])).status).toBe(200);
  await api.ok.delete(`/v1/staff/${removed.id}`);
  await api.ok.post(`/v1/staff/${erased.id}/erase`);
  await api.ok.put(`/v1/staff/${demoted.id}/role`, { role: 'door' });
  const reset = await api.ok.post(`/v1/staff/${changed.id}/link`, { byMail: false });
  await changed.browser.ok.post('/v1/password-links/use', {
    token: tokenIn(reset.link),
    password: 'a later password',
  });

  const copyUrl = await createDatabase();
  const { later } = await report(copyUrl, 'restore', file('before'), '--trial');
  expect(later).toMatchObject({ erasures: 1, changedAccounts: 4 });
  const copy = await startService({ databaseUrl: copyUrl });
  try {
    expect(outcome(await admin.browser.on(copy).get('/v1/account'))).toEqual([401, 'unauthorized']);
    const signIn = async (person, code?) => {
      const { status, body } = await newBrowser(copy).signIn(person, code);
      return body.role ?? status;
    };
    const roles = [
      signIn(admin, codeOf(factor.uri, 1)),
      signIn(admin, factor.recoveryCodes[0]),
      ...[removed, erased, demoted, changed].map((each) => signIn(each)),
    ];
    expect(await Promise.all(roles)).toEqual(['admin', 400, 401, 401, 'door', 401]);
    const inspected = await newBrowser(copy).post('/v1/password-links/inspect', { token: tokenIn(link) });
    expect(inspected.status).toBe(404);

    await makeAdmin(copy, (await report(copyUrl, 'admin-link')).link, 'another@example.com');
  } finally {
    await copy.stop();
  }
});
