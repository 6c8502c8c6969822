import { randomUUID } from 'node:crypto';
import { outcome } from '../support/api.js';
import { at, between, MINUTE } from '../support/catalogue.js';
import { Browser, eur, mailTo, publish, somebody } from './support.js';

export function buying(site) {
  const browser = () => new Browser(site.service);

  it('leads from the list to a paid booking, its mail and its calendar file', async () => {
    const id = await publish(site.api, {
      name: 'Sauna',
      translations: { de: { name: 'Dampfbad', addOns: { towel: 'Handtuch' } } },
      addOns: [{ id: 'towel', name: 'Towel', amount: 300, maxQuantity: 5 }],
      questions: [{ id: 'health', label: 'Anything to know?', type: 'text', required: true }],
    });
    await site.api.ok.put('/v1/promo-codes/TENOFF', { percentOff: 10 });
    const [ada, customer] = [browser(), somebody({ locale: 'de' })];
    expect(await ada.ok('get', '/site')).toMatchObject({ sandbox: true, payments: { kind: 'test' } });
    expect((await ada.ok('get', '/offerings?locale=de-CH')).items).toContainEqual(
      expect.objectContaining({
        id,
        name: 'Dampfbad',
        addOns: [expect.objectContaining({ name: 'Handtuch' })],
      }),
    );
    const wanted = { offeringId: id, ...between('10:00', '11:00') };
    expect((await ada.ok('post', '/quotes', wanted)).total).toEqual(eur(2_000));

    const line = await ada.hold(id);
    await ada.ok('patch', `/cart/lines/${line.id}`, { quantity: 2, addOns: [{ id: 'towel' }] });
    await ada.ok('delete', `/cart/lines/${(await ada.hold(id)).id}`);
    expect(await ada.ok('put', '/cart/promo-code', { code: ' tenoff' })).toMatchObject({
      state: 'open',
      due: eur(3_870),
      bookings: [{ id: line.id, quantity: 2 }],
    });

    expect(outcome(await ada.checkOut(customer))).toEqual([409, 'answers_required']);
    const misfit = await ada.checkOut(customer, { answers: { [line.id]: { health: 7 } } });
    expect(misfit.body.errors).toMatchObject([{ field: `answers.${line.id}.health` }]);
    const answers = { [line.id]: { health: 'Asthma' } };
    const stale = await ada.checkOut(customer, { answers, expectedAmount: 2_000 });
    expect(stale.body).toMatchObject({ code: 'amount_changed', due: eur(3_870) });
    expect(await site.api.all(`/v1/customers?email=${customer.email}`)).toEqual([]);

    const { body: first } = await ada.checkOut(customer, { answers, expectedAmount: 3_870 });
    expect(first).toMatchObject({ state: 'paying', clientSecret: expect.stringContaining('_secret_') });
    expect((await ada.checkOut(customer, { answers })).body.clientSecret).toBe(first.clientSecret);
    expect(await ada.pay('declined')).toMatchObject({ state: 'paying', declined: true });
    expect(await ada.pay()).toMatchObject({ state: 'confirmed', bookings: [{ paid: eur(3_870) }] });
    expect((await ada.checkOut(customer)).body).toMatchObject({ state: 'confirmed', clientSecret: null });
    expect(outcome(await ada.tryHold(id))).toEqual([409, 'cart_closed']);
    expect(outcome(await ada.send('delete', `/cart/lines/${line.id}`))).toEqual([409, 'cart_closed']);

    const booking = await site.api.ok.get(`/v1/bookings/${line.id}`);
    expect(booking.answers).toEqual({ health: 'Asthma' });
    expect(await site.api.ok.get(`/v1/customers/${booking.customerId}`)).toMatchObject(customer);
    expect(await ada.ok('get', '/cart/calendar.ics?locale=de')).toMatch(
      /DTSTART:20800603T100000Z[^]*SUMMARY:Dampfbad/,
    );
    await site.service.advance();
    expect((await mailTo(site.service, customer.email)).map(({ kind }) => kind)).toEqual(['confirmed']);
  });

  it('gives the same cart for a repeated hold, and takes no key that could be guessed', async () => {
    const [id, key] = [await publish(site.api), { 'idempotency-key': randomUUID() }];
    const [first, again] = [await browser().hold(id, {}, key), await browser().hold(id, {}, key)];
    expect(again).toEqual(first);
    expect(await site.api.all(`/v1/bookings?offeringId=${id}`)).toHaveLength(1);
    for (const weak of ['order-1', 'a'.repeat(40)])
      expect(outcome(await browser().tryHold(id, {}, { 'idempotency-key': weak }))).toEqual([
        400,
        'invalid_request',
      ]);

    const [{ stored }] = await site.service.sql(
      `select json_agg(events)::text as stored from holdfast.events`,
    );
    expect(stored).toContain(first.id);
    for (const secret of [first.cartToken.split('.')[1], key['idempotency-key'], '2001:db8'])
      expect(stored).not.toContain(secret);
  });

  it('gives back the time of a checkout that is abandoned, even from a bank redirect', async () => {
    const ada = browser();
    const { expiresAt } = await ada.hold(await publish(site.api));
    const { body } = await ada.checkOut();
    expect(Date.parse(body.expiresAt) - Date.parse(expiresAt)).toBeGreaterThanOrEqual(30 * MINUTE);
    const intent = `/v1/sandbox/payment-intents/${body.clientSecret.split('_secret_')[0]}`;
    await site.api.ok.post(`${intent}/pay`, { paymentMethod: 'pm_ideal' });
    expect(await ada.ok('post', '/cart/abandon')).toMatchObject({ state: 'open', expiresAt });
  });

  it('takes a deposit, a booking to be paid at the desk, and a request', async () => {
    const withDeposit = await browser().buy(
      await publish(site.api, { deposit: { percent: 25 } }),
      somebody(),
    );
    expect(withDeposit).toMatchObject({ status: 'confirmed', paid: eur(500), balance: eur(1_500) });

    const [ada, bo, cy] = [browser(), browser(), browser()];
    await ada.hold(await publish(site.api));
    expect(outcome(await ada.checkOut(somebody(), { payAtDesk: true }))).toEqual([400, 'invalid_request']);
    await bo.hold(await publish(site.api, { payAtDesk: true }));
    expect((await bo.checkOut(somebody(), { payAtDesk: true, expectedAmount: 0 })).body).toMatchObject({
      state: 'confirmed',
      bookings: [{ balance: eur(2_000) }],
    });

    const { id } = await cy.hold(await publish(site.api, { approval: { terms: 'No dogs.' } }));
    expect((await cy.checkOut()).body).toMatchObject({ code: 'terms_not_accepted', terms: 'No dogs.' });
    await cy.checkOut(somebody(), { acceptTerms: true });
    expect((await cy.pay()).state).toBe('requested');
    await site.api.ok.post(`/v1/bookings/${id}/approve`);
    await site.service.advance();
    expect((await cy.ok('get', '/cart')).state).toBe('confirmed');
  });

  it('prices each night whatever the least stay, and offers the times nearest to one that has gone', async () => {
    const timing = {
      type: 'nights',
      checkIn: '15:00',
      checkOut: '10:00',
      minNights: 3,
      checkInDays: ['sat'],
    };
    const price = { ...eur(8_000), per: 'night', rules: [{ days: ['tue'], amount: 6_000 }] };
    const addOns = [{ id: 'cleaning', name: 'Cleaning', amount: 4_000, required: true }];
    const room = await publish(site.api, { timing, price, addOns }, { capacity: 2 });
    expect(
      (await browser().ok('get', `/offerings/${room}/nights?from=2080-06-03&to=2080-06-04`)).nights,
    ).toEqual([
      { date: '2080-06-03', available: 2, price: eur(8_000) },
      { date: '2080-06-04', available: 2, price: eur(6_000) },
    ]);

    const court = await publish(site.api, {}, { capacity: 1 });
    await browser().hold(court);
    expect(outcome(await browser().tryHold(court))).toEqual([409, 'slot_taken']);
    const { slots } = await browser().ok(
      'get',
      `/offerings/${court}/nearest?startsAt=${at('10:00')}&stepMinutes=30`,
    );
    expect(slots.map(({ startsAt }) => startsAt)).toEqual(
      ['08:00', '08:30', '09:00', '11:00', '11:30', '12:00'].map((time) => at(time)),
    );
  });

  it("can be called from another site's page, which no other route can", async () => {
    const preflight = await fetch(`${site.service.origin}/v1/public/cart/checkout`, { method: 'OPTIONS' });
    expect(preflight.headers.get('access-control-allow-headers')).toMatch(/Authorization.*Idempotency-Key/);
    const answers = [
      preflight,
      await browser().send('get', '/cart'),
      await browser().send('post', '/holds', '{'),
    ];
    expect(
      [...answers, await site.api.get('/v1/offerings')].map(({ status, headers }) => [
        status,
        headers.get('access-control-allow-origin'),
      ]),
    ).toEqual([
      [204, '*'],
      [401, '*'],
      [400, '*'],
      [200, null],
    ]);
  });
}
