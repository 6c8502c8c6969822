import { routesOf } from '../api/support.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell } from '../support/catalogue.js';
import { Browser, eur, publish, somebody } from './support.js';

/** Every route that a cart's token opens, with a body that it takes. */
const CART_ROUTES = {
  'GET /cart': undefined,
  'PATCH /cart/lines/:id': { quantity: 2 },
  'DELETE /cart/lines/:id': undefined,
  'PUT /cart/promo-code': { code: 'ANY' },
  'DELETE /cart/promo-code': undefined,
  'POST /cart/sign-in': {},
  'POST /cart/checkout': { customer: somebody() },
  'POST /cart/abandon': {},
  'POST /cart/refresh': {},
  'POST /cart/test-payment': { card: 'good' },
  'GET /cart/calendar.ics': undefined,
  'GET /cart/tickets': undefined,
  'GET /cart/lines/:id/tickets.pdf': undefined,
};

const call = (browser, route, id) =>
  browser.send(route.split(' ')[0].toLowerCase(), route.split(' ')[1].replace(':id', id), CART_ROUTES[route]);

export function privacy(site) {
  const browser = () => new Browser(site.service);
  const range = `from=${at('08:00')}&to=${at('12:00')}`;

  it.each([
    ['on no channel', {}],
    ['for resellers', { channels: ['octo'] }],
    ['inactive', { channels: ['site'], active: false }],
    ['for walk-ins', { channels: ['site'], walkInOnly: true }],
  ])('answers for an offering that is %s as for one that does not exist', async (_, fields) => {
    const hidden = await sell(site.api, { waitlist: { depth: 3 }, ...fields });
    const visitor = await browser().signIn(somebody().email);
    await visitor.hold(await publish(site.api));
    const answersFor = async (id) => {
      const wanted = { offeringId: id, ...between('10:00', '11:00') };
      const answers = await Promise.all([
        ...[
          '',
          `/slots?${range}`,
          `/nearest?startsAt=${at('10:00')}`,
          '/nights?from=2080-06-03&to=2080-06-04',
        ].map((path) => visitor.send('get', `/offerings/${id}${path}`)),
        ...['/quotes', '/holds'].map((path) => visitor.send('post', path, wanted)),
        visitor.send('post', '/waitlist', { ...wanted, customer: { name: 'Ada' } }),
      ]);
      return answers.map(({ status, body }) => [status, JSON.stringify(body).replace(id, '')]);
    };
    const answers = await answersFor(hidden);
    expect(answers).toEqual(await answersFor('nothing'));
    expect(new Set(answers.map(([status]) => status))).toEqual(new Set([404]));

    // Nor does a page's cursor name it.
    for (let after = ''; after !== null;) {
      const { items, next } = await visitor.ok('get', `/offerings?limit=5${after && `&after=${after}`}`);
      expect(next === null || items.length === 5).toBe(true);
      expect(items.map(({ id }) => id)).not.toContain(hidden);
      after = next;
    }
  });

  it("shows none of the business's own affairs or other people, in answers or refusals", async () => {
    const metadata = { secret: 'secret' };
    const openingHours = [{ days: ['mon'], opens: '09:00', closes: '12:00' }];
    const resource = { name: 'Secret room', capacity: 2, ownerId: 'secret-owner', metadata, openingHours };
    await site.api.ok.put('/v1/resources/secret-room', resource);
    await site.api.ok.put('/v1/offerings/treatment', {
      name: 'Treatment',
      channels: ['site'],
      draws: [{ resourceId: 'secret-room' }],
      price: { ...eur(5_000), rules: [{ group: 'secret-group', name: 'Secret rate', amount: 777 }] },
      questions: [{ id: 'why', label: 'Why?', type: 'text' }],
      payAtDesk: true,
      issuesTickets: true,
      metadata,
    });
    await site.api.ok.post(
      '/v1/holds',
      holdOf('treatment', { customerId: 'secret-customer', note: 'Secret' }),
    );
    const known = somebody();
    await site.api.ok.put('/v1/customers/secret-member', {
      ...known,
      phone: '777',
      groups: ['secret-group'],
    });

    const visitor = browser();
    const { id } = await visitor.hold('treatment');
    await site.api.ok.post(`/v1/bookings/${id}/edit`, { note: 'Secret' });
    await site.api.ok.patch(`/v1/bookings/${id}/metadata`, { metadata });
    const answers = [
      await visitor.send('get', '/offerings'),
      await visitor.send('get', `/offerings/treatment/slots?${range}`),
      await visitor.send('post', '/holds', { offeringId: 'treatment', ...between('10:00', '11:00') }),
      await visitor.send('post', '/holds', { offeringId: 'treatment', ...between('20:00', '21:00') }),
      await visitor.send('patch', `/cart/lines/${id}`, { quantity: 2 }),
      await visitor.checkOut(known, { payAtDesk: true, answers: { [id]: { why: 'Secret' } } }),
      ...(await Promise.all(
        ['', '/tickets', '/calendar.ics'].map((path) => visitor.send('get', `/cart${path}`)),
      )),
    ];
    expect(answers.map((each) => outcome(each).at(-1))).toEqual([
      ...[200, 200, 'slot_taken', 'not_offered', 'slot_taken'],
      ...[200, 200, 200, 200],
    ]);
    expect(JSON.stringify(answers.map(({ body }) => body))).not.toMatch(
      /secret(?!":null)|\b777\b|example\.com/i,
    );
    expect((await site.api.ok.get(`/v1/bookings/${id}`)).customerId).toBe('secret-member');
  });

  it('takes no field that only a key may set', async () => {
    const id = await publish(site.api);
    const fields = { customerId: 'a', cartId: 'a', note: 'a', metadata: {}, override: true, walkIn: true };
    for (const [field, value] of Object.entries({
      ...fields,
      agreedTotal: { amount: 0, reason: 'a' },
      visit: {},
    }))
      expect((await browser().tryHold(id, { [field]: value })).body.errors).toMatchObject([{ field }]);
    const asMember = await browser().send('get', `/offerings/${id}/slots?${range}&customerId=secret-member`);
    expect(outcome(asMember)).toEqual([400, 'invalid_request']);
  });

  it("lets no visitor reach another's cart, on any route", async () => {
    const routes = (await routesOf(site.service)).filter((route) => /^(?!HEAD).*\/public\/cart/.test(route));
    expect(new Set(routes.map((route) => route.replace('/v1/public', '')))).toEqual(
      new Set(Object.keys(CART_ROUTES)),
    );

    const id = await publish(site.api, { issuesTickets: true });
    const [ada, eve] = [browser(), await browser().signIn(somebody().email)];
    const [own, { cartToken }] = [await ada.buy(id, somebody()), await eve.hold(id)];
    const keyed = await site.api.ok.post('/v1/holds', holdOf(id));
    const {
      items: [{ data }],
    } = await site.api.ok.get(`/v1/bookings/${own.id}/history`);
    const history = () => site.api.ok.get(`/v1/bookings/${own.id}/history`);
    await site.service.advance();
    const before = await history();

    for (const route of Object.keys(CART_ROUTES).filter((each) => each.includes(':id')))
      expect([route, outcome(await call(eve, route, own.id))]).toEqual([route, [404, 'not_found']]);
    const secret = cartToken.split('.')[1];
    const guesses = [undefined, site.api.key, `${own.cartId}.${data.visit.tokenHash}`];
    for (eve.cartToken of [...guesses, `${own.cartId}.${secret}`, `${keyed.cartId}.${secret}`]) {
      const answers = await Promise.all(Object.keys(CART_ROUTES).map((route) => call(eve, route, own.id)));
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([401]));
    }
    expect(outcome(await eve.tryHold(id))).toEqual([401, 'unauthorized']);
    const asKey = await site.api.get(`/v1/bookings/${own.id}`, undefined, {
      authorization: `Bearer ${ada.cartToken}`,
    });
    expect(asKey.status).toBe(401);
    expect(await history()).toEqual(before);
  });

  it("ends a cart's token, and so its tickets, when the booking is given away or its customer erased", async () => {
    const id = await publish(site.api, { issuesTickets: true });
    const [ada, bo] = [browser(), browser()];
    const [given, erased] = [await ada.buy(id, somebody()), await bo.buy(id, somebody())];
    expect((await ada.ok('get', '/cart/tickets')).items).toMatchObject([
      { bookingId: given.id, code: expect.any(String) },
    ]);
    expect(await ada.ok('get', `/cart/lines/${given.id}/tickets.pdf`)).toMatch(/^%PDF/);

    await site.api.ok.post(`/v1/bookings/${given.id}/edit`, { customerId: 'friend' });
    await site.api.ok.delete(`/v1/customers/${erased.customerId}`);
    for (const each of [ada, bo]) expect((await each.send('get', '/cart/tickets')).status).toBe(401);
  });
}
