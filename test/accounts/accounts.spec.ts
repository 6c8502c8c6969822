import { CredentialStore } from '#libs/credentials/credential-store.js';
import { openPool } from '#libs/database/pool.js';
import { newVisitor, send } from '../api/support.js';
import { report } from '../audit/support.js';
import { startMailServer } from '../mail/support.js';
import { outcome, tally } from '../support/api.js';
import { holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { sized } from '../support/size.js';
import {
  addAuthenticator,
  codeOf,
  enrol,
  hire,
  invite,
  newBrowser,
  PASSWORD,
  tokenIn,
} from '../support/staff.js';

let smtp, one, two, api, admin;

beforeAll(async () => {
  smtp = await startMailServer();
  const options = { sandbox: false, env: { ...smtp.env, LOG_LEVEL: 'debug' } };
  one = await startService(options);
  api = one.api;
  [two, admin] = await Promise.all([
    startService({ ...options, databaseUrl: one.databaseUrl, role: 'api' }),
    hire(one, { role: 'admin' }),
  ]);
});
afterAll(() => Promise.all([one.stop(), two.stop()]).then(() => smtp.stop()));

const OK = [200];
const SIGNED_OUT = [401, 'unauthorized'];
const DEAD_LINK = [404, 'not_found'];

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const eitherNode = (index) => (index % 2 ? one : two);
const reads = async (browser) => outcome(await browser.on(two).get('/v1/resources'));
const useLink = (link, password, node = one) =>
  newBrowser(node).post('/v1/password-links/use', { token: tokenIn(link), password });
const newLink = async ({ id }) => (await api.ok.post(`/v1/staff/${id}/link`, { byMail: false })).link;
/** Unless the run is thorough, most guesses are only counted, because each costs a password's hash. */
const counted = (from, to) =>
  one.sql('update holdfast.wrong_guesses set wrong = $2 where wrong = $1', [from, to]);
const mailTo = (person, index = 0) => eventually(() => smtp.to(person)[index].text);

describe('an invitation', () => {
  it('is mailed with a link under PUBLIC_URL, whatever the Host header says, and works once', async () => {
    const body = { name: 'Test <b>Person</b>', email: 'invited@example.com', role: 'desk' };
    const headers = { host: 'elsewhere.example', 'x-forwarded-host': 'elsewhere.example' };
    const answer = await send(one, { method: 'POST', path: '/v1/staff', key: api.key, body, headers });
    expect(JSON.parse(answer.text)).toMatchObject({ status: 'invited', link: null });
    const mail = await mailTo(body);
    expect(mail).toContain('\nhttps://book.example.com/admin/set-password#');
    expect(smtp.to(body)[0].html).not.toContain('<b>');

    const uses = await times(2, (index) => useLink(mail, `${PASSWORD} ${index}`, eitherNode(index)));
    expect(tally(uses)).toEqual({ 204: 1, not_found: 1 });
    const password = `${PASSWORD} ${uses.findIndex(({ status }) => status === 204)}`;
    expect((await newBrowser(two).signIn({ email: 'INVITED@example.com', password })).body).toMatchObject({
      role: 'desk',
      person: { name: body.name, email: body.email },
    });
  });

  it('to an existing address in another letter case makes no second account, even in a race', async () => {
    const addresses = ['twice@example.com', 'Twice@Example.com', 'TWICE@EXAMPLE.COM', 'twicE@example.com'];
    const answers = await times(4, (index) =>
      eitherNode(index).api.post('/v1/staff', {
        name: 'N',
        role: 'door',
        email: addresses[index],
        byMail: false,
      }),
    );
    expect(tally(answers)).toEqual({ 201: 1, address_in_use: 3 });
  });

  it('ends when it is replaced, grows old, goes to a corrected address, or its person is removed', async () => {
    const [replaced, old, mistyped, removed] = await times(4, () => invite(one));
    await newLink(replaced);
    await one.sql(
      `update holdfast.staff_credentials set credentials = jsonb_set(credentials, '{links,0,expiresAt}', '1')
       where staff_id = $1`,
      [old.id],
    );
    await api.ok.put(`/v1/staff/${mistyped.id}/details`, { name: 'N', email: 'corrected@example.com' });
    await api.ok.delete(`/v1/staff/${removed.id}`);
    for (const { link } of [replaced, old, mistyped, removed])
      expect(outcome(await useLink(link, PASSWORD))).toEqual(DEAD_LINK);
  });

  it('is not spent by a short password, and gives no link again once it is accepted', async () => {
    const request = [
      { name: 'N', role: 'desk', email: 'repeat@example.com', byMail: false },
      { 'idempotency-key': 'k' },
    ];
    const { id, link } = await api.ok.post('/v1/staff', ...request);
    expect((await useLink(link, 'too short')).body.errors).toMatchObject([{ field: 'password' }]);
    expect(outcome(await useLink(link, PASSWORD))).toEqual([204]);
    expect(await api.ok.post('/v1/staff', ...request)).toMatchObject({ id, link: null });
  });

  it('is refused for a role that is for programs, and says so when the mail server refuses the address', async () => {
    const shop = await api.post('/v1/staff', { name: 'N', email: 'shop@example.com', role: 'storefront' });
    expect(shop.body.errors).toMatchObject([{ field: 'role' }]);

    smtp.answers.RCPT = [550, '5.1.1 No such user'];
    const { id } = await invite(one, { byMail: true });
    await eventually(async () =>
      expect(await api.all('/v1/staff')).toContainEqual(expect.objectContaining({ id, mailFailed: true })),
    ).finally(() => delete smtp.answers.RCPT);
  });
});

describe('a session', () => {
  it('follows a change of role, and ends with a reset, a new password or a removal, on every node', async () => {
    const person = await hire(one);
    const { browser, id } = person;
    expect(outcome(await browser.on(two).get('/v1/payments'))).toEqual([403, 'forbidden']);
    await api.ok.put(`/v1/staff/${id}/role`, { role: 'auditor' });
    expect(outcome(await browser.on(two).get('/v1/payments'))).toEqual(OK);

    const other = newBrowser(one);
    await other.signIn(person);
    const link = await newLink(person);
    await other.ok.post('/v1/account/password', { password: PASSWORD, newPassword: 'a second password' });
    expect([await reads(browser), await reads(other)]).toEqual([SIGNED_OUT, OK]);
    expect(outcome(await useLink(link, PASSWORD))).toEqual(DEAD_LINK);

    await useLink(await newLink(person), PASSWORD);
    expect(await reads(other)).toEqual(SIGNED_OUT);

    await browser.signIn(person);
    expect(await reads(browser)).toEqual(OK);
    await api.ok.delete(`/v1/staff/${id}`);
    expect([await reads(browser), outcome(await browser.signIn(person))]).toEqual([SIGNED_OUT, SIGNED_OUT]);
  });

  it('can be seen and ended by its person or an admin, and by nobody else', async () => {
    const person = await hire(one);
    const phone = newBrowser(one, { 'user-agent': 'Mozilla/5.0 (iPhone; like Mac OS X) Safari/604.1' });
    await phone.signIn(person);
    const { items } = await person.browser.ok.get('/v1/account/sessions');
    expect(items).toMatchObject([{ browser: 'Safari on iOS', isCurrent: false }, { isCurrent: true }]);

    await admin.browser.ok.delete(`/v1/account/sessions/${items[0].id}`);
    expect(await reads(phone)).toEqual(OK);
    const forged = await person.browser.delete(`/v1/account/sessions/${items[0].id}`, undefined, {
      'x-csrf-token': 'x',
    });
    expect(outcome(forged)).toEqual([403, 'forbidden']);
    await person.browser.ok.delete(`/v1/account/sessions/${items[0].id}`);
    expect([await reads(phone), await reads(person.browser)]).toEqual([SIGNED_OUT, OK]);

    await api.ok.delete(`/v1/staff/${person.id}/sessions`);
    expect(await reads(person.browser)).toEqual(SIGNED_OUT);
  });
});

describe('guessing', () => {
  it('gets the same answers whether or not an address has an account', async () => {
    async function answersFor(email) {
      const browser = newBrowser(one);
      const answers = [
        browser.signIn({ email, password: 'wrong' }),
        browser.post('/v1/password-links', { email }),
      ];
      return (await Promise.all(answers)).map(({ status, body, headers }) => [
        status,
        body,
        [...headers.keys()],
      ]);
    }
    const [known, unknown] = await Promise.all([admin.email, 'nobody@example.com'].map(answersFor));
    expect(known).toEqual(unknown);
    expect(known.map(([status]) => status)).toEqual([401, 204]);
    expect(await mailTo(admin)).toContain('Someone asked for a new password');
    expect(smtp.to({ email: 'nobody@example.com' })).toEqual([]);
  });

  it('is limited on all nodes together, and locks out no known browser or network, nor whoever has the mailbox', async () => {
    const person = await enrol(one);
    const guess = (count, visitor = newVisitor()) =>
      times(count, (index) =>
        newBrowser(eitherNode(index), visitor).signIn({ ...person, password: `${index}` }),
      );
    const visitor = newVisitor();
    await guess(sized(3, 8), visitor);
    await counted(3, 8);
    expect(tally(await guess(6, visitor))).toEqual({ unauthorized: 2, too_many_requests: 4 });
    expect((await newBrowser(one, visitor).signIn(person)).status).toBe(429);
    const atWork = newVisitor();
    expect(outcome(await newBrowser(one, atWork).signIn(person))).toEqual(OK);

    // Four more visitors use up what the address is allowed.
    if (sized(false, true)) for (let more = 0; more < 4; more++) await guess(10);
    else await counted(10, 50);
    const newcomer = newBrowser(two);
    expect((await newcomer.signIn(person)).body).toMatchObject({
      code: 'too_many_requests',
      detail: expect.stringContaining('A link for a new password lets you in'),
    });
    for (const browser of [person.browser, newBrowser(two, atWork)])
      expect(outcome(await browser.signIn(person))).toEqual(OK);

    const resetIn = async (browser) => {
      await browser.ok.post('/v1/password-links/use', {
        token: tokenIn(await newLink(person)),
        password: PASSWORD,
      });
      return outcome(await browser.signIn(person));
    };
    expect(await resetIn(newcomer)).toEqual(OK);

    // She mistypes her password until her own browser is refused.
    await times(sized(3, 10), () => newcomer.signIn({ ...person, password: 'mistyped' }));
    await counted(3, 10);
    expect((await newcomer.signIn(person)).status).toBe(429);
    expect(await resetIn(newcomer)).toEqual(OK);
  });

  it('cannot fill a mailbox', async () => {
    const { email } = await invite(one);
    const answers = await times(6, (index) =>
      newBrowser(eitherNode(index)).post('/v1/password-links', { email }),
    );
    expect(tally(answers)).toEqual({ 204: 6 });
    const requests = await api.all('/v1/audit/events?actor=system:password-reset');
    const { id } = (await api.all('/v1/staff')).find((member) => member.email === email);
    expect(requests.filter(({ data }) => data.staffId === id)).toHaveLength(3);
  });
});

describe('an authenticator', () => {
  const WRONG_CODE = [400, 'invalid_request'];
  let person, uri, recoveryCodes, firstCode;
  const signIn = async (code, node = one) => outcome(await newBrowser(node).signIn(person, code));

  beforeAll(async () => {
    person = await hire(one);
    ({ uri, recoveryCodes, firstCode } = await addAuthenticator(person));
  });

  it('is needed to sign in, after a reset too, and each code works once on all nodes', async () => {
    await useLink(await newLink(person), PASSWORD);
    expect([await signIn(), await signIn(firstCode)]).toEqual([[401, 'code_required'], WRONG_CODE]);
    for (const code of [codeOf(uri, 1), recoveryCodes[0]])
      expect((await times(2, (index) => signIn(code, eitherNode(index)))).sort()).toEqual([OK, WRONG_CODE]);
  });

  it('has recovery codes that can be replaced, by someone who knows the password', async () => {
    const { browser } = person;
    await browser.signIn(person, recoveryCodes[1]);
    expect(await browser.ok.get('/v1/account')).toMatchObject({ recoveryCodesLeft: 8 });
    for (const path of ['recovery-codes', 'authenticator/remove'])
      expect((await browser.post(`/v1/account/${path}`, { password: 'wrong' })).status).toBe(400);
    const old = recoveryCodes[2];
    ({ recoveryCodes } = await browser.ok.post('/v1/account/recovery-codes', { password: PASSWORD }));
    expect([await signIn(old), await signIn(recoveryCodes[0])]).toEqual([WRONG_CODE, OK]);
  });

  it('takes ten wrong codes in an hour, of which four have been sent', async () => {
    await counted(4, sized(8, 4));
    const left = sized(2, 6);
    const answers = await times(left + 1, (index) =>
      newBrowser(eitherNode(index)).signIn(person, `00000${index}`),
    );
    expect(tally(answers)).toEqual({ invalid_request: left, too_many_requests: 1 });
    expect(await signIn(recoveryCodes[1])).toEqual([429, 'too_many_requests']);
  });

  it('can be removed by an admin, and required of everyone', async () => {
    await api.ok.delete(`/v1/staff/${person.id}/authenticator`);
    expect(await reads(person.browser)).toEqual(SIGNED_OUT);
    expect(await signIn()).toEqual(OK);

    const other = await hire(one);
    await api.ok.put('/v1/staff-policy', { requireAuthenticator: true });
    try {
      expect(await reads(other.browser)).toEqual([403, 'authenticator_required']);
      await addAuthenticator(other);
      expect(await reads(other.browser)).toEqual(OK);
    } finally {
      await api.ok.put('/v1/staff-policy', { requireAuthenticator: false });
    }
  });
});

test('credentials change only once the log has the change, and others wait for that', async () => {
  const pool = openPool(one.databaseUrl);
  const [store, elsewhere] = [new CredentialStore(pool), new CredentialStore(pool)];
  const append =
    (letter) =>
    ({ password = '' }) => ({ credentials: { password: password + letter } });
  try {
    await store.change('someone', append('a'));
    const refused = store.change('someone', append('x'), () => Promise.reject(new Error('No log')));
    await expect(refused).rejects.toThrow('No log');
    let meanwhile;
    await store.change('someone', append('b'), async () => {
      meanwhile = elsewhere.change('someone', append('c'));
      expect(await elsewhere.find('someone')).toEqual({ password: 'a' });
    });
    expect(await meanwhile).toEqual({ credentials: { password: 'abc' } });
  } finally {
    await pool.end();
  }
});

test('the last admin cannot be removed, erased or demoted, even by two nodes at once', async () => {
  await invite(one, { role: 'admin' });
  const second = await enrol(one, { role: 'admin' });
  const answers = await Promise.all([
    one.api.delete(`/v1/staff/${second.id}`),
    two.api.put(`/v1/staff/${admin.id}/role`, { role: 'desk' }),
  ]);
  expect(tally(answers)).toEqual({ 200: 1, last_admin: 1 });
  if (answers[1].status === 200) admin = second;
  expect(outcome(await api.post(`/v1/staff/${admin.id}/erase`))).toEqual([409, 'last_admin']);
});

test("erasing a customer who has an admin's address leaves the admin able to sign in", async () => {
  await api.ok.put(`/v1/customers/${admin.id}`, { name: 'Same Person', email: admin.email });
  await api.ok.delete(`/v1/customers/${admin.id}`);
  expect((await newBrowser(one).signIn(admin)).body).toMatchObject({ person: { email: admin.email } });
});

test('history and the log name the person until they are erased', async () => {
  const person = await hire(one, { name: 'Rita Example' });
  const { id } = await person.browser.ok.post('/v1/holds', holdOf(await sell(api)));
  const told = async () => [
    (await api.ok.get(`/v1/bookings/${id}/history`)).items[0],
    (await api.all(`/v1/audit/events?actor=desk:${person.id}`)).find(({ stream }) => stream === 'staff-all'),
  ];
  await api.ok.delete(`/v1/staff/${person.id}`);
  expect(await told()).toMatchObject([
    { actor: `desk:${person.id}`, actorName: 'Rita Example' },
    { summary: 'Rita Example set a password with a link.' },
  ]);

  const erased = await api.ok.post(`/v1/staff/${person.id}/erase`);
  expect(erased).toMatchObject({ status: 'erased', name: null, email: null });
  expect(await told()).toMatchObject([{ actorName: 'name erased' }, { actorName: 'name erased' }]);
  const kept = `select from holdfast.person_keys where customer_id = 'staff@' || $1
    union all select from holdfast.staff_credentials where staff_id = $1`;
  expect(await one.sql(kept, [person.id])).toEqual([]);
});

if (sized(false, true))
  test('the log of all this verifies', async () => {
    expect(await report(one.databaseUrl, 'audit', 'verify')).toMatchObject({ seal: expect.any(String) });
  });

test("the service's output holds no password, link or address", () => {
  const output = [one, two].map(({ run }) => run.stdout + run.stderr).join();
  for (const secret of [PASSWORD, 'set-password#', admin.email]) expect(output).not.toContain(secret);
});
