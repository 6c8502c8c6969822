import { outcome, tally } from '../support/api.js';
import { at, between, DAY, unique } from '../support/catalogue.js';
import { Browser, eur, latestCodeFor, publish, somebody } from './support.js';

export function addresses(site) {
  const browser = () => new Browser(site.service);
  const customersWith = ({ email }) => site.api.all(`/v1/customers?email=${email}`);
  const forMembers = { price: { ...eur(2_000), rules: [{ group: 'members', amount: 500 }] } };

  async function known(fields = {}) {
    const [id, details] = [unique('known'), somebody()];
    return { details, ...(await site.api.ok.put(`/v1/customers/${id}`, { ...details, ...fields })) };
  }

  it('reuses the customer who has all that was typed, and never changes one', async () => {
    const id = await publish(site.api, { price: undefined });
    const { details, ...ada } = await known({ phone: '+44 20 7946 0001', locale: 'fr' });
    const same = {
      name: ' ada  example',
      email: details.email.toUpperCase(),
      phone: '442079460001',
      locale: 'de',
    };
    expect((await browser().buy(id, same)).customerId).toBe(ada.id);

    const others = [{ name: 'Kit Example' }, { name: 'Kit Example' }, { phone: '123' }];
    const ids = [];
    for (const typed of others) ids.push((await browser().buy(id, { ...details, ...typed })).customerId);
    expect([ids[0] === ids[1], new Set([ada.id, ...ids]).size]).toEqual([true, 3]);
    expect(await site.api.ok.get(`/v1/customers/${ada.id}`)).toEqual(ada);
  });

  it("gets the same answers as a new one, though it is a member's who has a checkout open", async () => {
    await site.api.ok.put('/v1/settings', { oneCheckoutPerCustomer: true });
    const id = await publish(site.api, { ...forMembers, issuesTickets: true });
    const member = await known({ groups: ['members'], locale: 'fr' });
    await site.api.ok.post('/v1/holds', {
      offeringId: id,
      customerId: member.id,
      ...between('10:00', '11:00'),
    });

    async function answersFor(details) {
      const visitor = browser();
      const line = await visitor.hold(id);
      const answers = [
        (await visitor.checkOut(details)).body,
        await visitor.ok('post', '/cart/abandon'),
        await visitor.ok('post', '/quotes', { offeringId: id, ...between('12:00', '13:00') }),
        await visitor.ok('patch', `/cart/lines/${line.id}`, { quantity: 2 }),
        await visitor.hold(id),
        (await visitor.checkOut(details)).body,
        await visitor.pay(),
        (await visitor.send('get', `/cart/lines/${line.id}/tickets.pdf`)).headers.get('content-disposition'),
      ];
      const varying =
        /"(id|cartId|reference|cartToken|clientSecret|now|expiresAt)":"[^"]*"|([\dA-Z]{4}-){3}/g;
      return JSON.stringify(answers).replace(varying, '');
    }
    expect(await answersFor(member.details)).toBe(await answersFor(somebody()));
    await site.api.ok.put('/v1/settings', {});
  });

  it('must be proven for a limit on each customer, which then holds across carts, names and races', async () => {
    const id = await publish(site.api, { perCustomerLimit: 1, price: undefined });
    const [ada, visitors] = [somebody(), [browser(), browser(), browser()]];
    const { customerToken } = await browser().signIn(ada.email);
    for (const each of visitors) await each.hold(id);
    expect((await visitors[0].ok('get', '/cart')).needsSignIn).toBe(true);
    const asStranger = (await visitors[0].checkOut(ada)).body;
    expect(asStranger.code).toBe('sign_in_required');

    const racing = visitors.map((each, index) =>
      Object.assign(each, { customerToken }).checkOut({ ...ada, name: `Ada ${index}` }),
    );
    expect(tally(await Promise.all(racing))).toEqual({ 200: 1, customer_limit_reached: 2 });
    expect(await customersWith(ada)).toHaveLength(1);

    // A stranger learns nothing, even one who has proven an address of their own.
    const eve = await browser().signIn(somebody().email);
    await eve.hold(id);
    expect((await eve.checkOut(ada)).body).toEqual(asStranger);
  });

  it('must be proven for a code that each customer may use once', async () => {
    await site.api.ok.put('/v1/promo-codes/WELCOME', { percentOff: 100, maxUsesPerCustomer: 1 });
    const [id, ada, first, second] = [await publish(site.api), somebody(), browser(), browser()];
    for (const each of [first, second]) await each.hold(id, { promoCode: 'WELCOME' });
    expect(outcome(await first.checkOut(ada))).toEqual([409, 'sign_in_required']);
    second.customerToken = (await first.signIn(ada.email)).customerToken;
    expect((await first.checkOut(ada)).body.state).toBe('confirmed');
    expect((await second.checkOut(ada)).body).toMatchObject({
      code: 'promo_code_refused',
      reason: 'used_by_customer',
    });
  });

  it("gives a member's prices once it is proven, and takes them back for another address", async () => {
    const [id, member, visitor] = [
      await publish(site.api, forMembers),
      await known({ groups: ['members'] }),
      browser(),
    ];
    await visitor.hold(id);
    await visitor.signIn(member.email);
    expect((await visitor.ok('post', '/cart/sign-in')).due).toEqual(eur(500));
    const { slots } = await visitor.ok('get', `/offerings/${id}/slots?from=${at('10:00')}&to=${at('11:00')}`);
    expect(slots).toMatchObject([{ price: eur(500) }]);

    const forFriend = await visitor.checkOut(somebody(), { expectedAmount: 500 });
    expect(forFriend.body).toMatchObject({ code: 'amount_changed', due: eur(2_000) });
    expect((await visitor.checkOut(member.details, { expectedAmount: 500 })).body.state).toBe('paying');
  });

  it('opens its own bookings and the waitlist, until it signs out', async () => {
    const id = await publish(site.api, { waitlist: { depth: 5 } }, { capacity: 2 });
    const ada = somebody();
    const [own, others] = [await browser().buy(id, ada), await browser().buy(id, somebody())];
    const [visitor, entry] = [
      browser(),
      { offeringId: id, ...between('10:00', '11:00'), customer: { name: 'Ada' } },
    ];
    expect(outcome(await visitor.send('post', '/waitlist', entry))).toEqual([409, 'sign_in_required']);
    expect(outcome(await visitor.send('get', '/me/bookings'))).toEqual([401, 'unauthorized']);

    await visitor.signIn(ada.email);
    expect((await visitor.ok('get', '/me/bookings')).items).toMatchObject([{ id: own.id }]);
    const { url } = await visitor.ok('post', `/me/bookings/${own.id}/link`);
    expect((await site.api.ok.get(`/v1${new URL(url).pathname}`)).reference).toBe(own.reference);
    expect((await visitor.send('post', `/me/bookings/${others.id}/link`)).status).toBe(404);
    const joined = await visitor.ok('post', '/waitlist', entry);
    expect((await site.api.ok.get(`/v1/waitlist/${joined.id}`)).customerId).toBe(own.customerId);

    const { customerToken } = visitor;
    const forged = `${customerToken.split('.')[0]}.${Buffer.from('other@example.com').toString('base64url')}`;
    expect((await visitor.send('get', '/me', undefined, { 'customer-token': forged })).status).toBe(401);
    await visitor.ok('delete', '/me');
    expect((await visitor.send('get', '/me')).body).toMatchObject({ status: 401, reason: 'customer_token' });
  });

  it('gives a link whose tickets are in the language that is asked for', async () => {
    const id = await publish(site.api, {
      issuesTickets: true,
      ticketTypes: [{ id: 'child', name: 'Child', amount: 500 }],
      translations: { de: { ticketTypes: { child: 'Kind' } }, fr: { ticketTypes: { child: 'Enfant' } } },
    });
    const [ada, visitor] = [somebody({ locale: 'de' }), browser()];
    const own = await visitor.buy(id, ada, { tickets: [{ type: 'child', quantity: 1 }] });
    const { url } = await (await visitor.signIn(ada.email)).ok('post', `/me/bookings/${own.id}/link`);
    const typeIn = async (query) =>
      (await site.api.ok.get(`/v1${new URL(url).pathname}/tickets${query}`)).items[0].type;
    expect([await typeIn(''), await typeIn('?locale=fr')]).toEqual(['Kind', 'Enfant']);
  });

  it('is proven by its own code alone, once, and within five tries', async () => {
    const [{ email }, visitor] = [somebody(), browser()];
    async function ask() {
      const { challenge } = await visitor.ok('post', '/sign-in-codes', { email });
      const code = await latestCodeFor(site.service, email);
      const wrong = String((Number(code) + 1) % 1e6).padStart(6, '0');
      return {
        wrong,
        enter: (fields?) => visitor.send('post', '/sign-ins', { challenge, email, code, ...fields }),
      };
    }
    const first = await ask();
    await Promise.all(Array.from({ length: 5 }, () => first.enter({ code: first.wrong })));
    expect(outcome(await first.enter())).toEqual([409, 'wrong_code']);

    const second = await ask();
    expect(outcome(await second.enter({ email: 'other@example.com' }))).toEqual([409, 'wrong_code']);
    expect(tally(await Promise.all([second.enter(), second.enter()]))).toEqual({ 201: 1, wrong_code: 1 });
  });

  it('is erased some days after a checkout that came to nothing, with the codes that it asked for', async () => {
    const id = await publish(site.api);
    const [left, bought, saved, regular] = [somebody(), somebody(), somebody(), (await known()).details];
    for (const details of [left, saved, regular]) {
      const visitor = browser();
      await visitor.hold(id);
      await visitor.checkOut(details);
    }
    await browser().buy(id, bought);
    const [[{ id: leftId }], [{ id: savedId }]] = [await customersWith(left), await customersWith(saved)];
    await site.api.ok.patch(`/v1/customers/${savedId}`, { phone: '123' });
    const late = await browser().signIn(left.email);

    await site.service.advance((3 * DAY) / 1_000 + 1);
    const remaining = await Promise.all([left, bought, saved, regular].map(customersWith));
    expect(remaining.map(({ length }) => length)).toEqual([0, 1, 1, 1]);
    expect((await late.send('get', '/me')).status).toBe(401);
    const rows = await site.service.sql(
      `select id from holdfast.person_keys where customer_id = $1
       union all select id from holdfast.sign_ins union all select id from holdfast.sign_in_codes
       union all select id from holdfast.new_customers`,
      [leftId],
    );
    expect(rows).toEqual([]);
  });
}
