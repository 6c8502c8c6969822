import { report } from '../audit/support.js';
import { outcome } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { eventually } from '../support/service.js';
import { eur } from '../support/till.js';

/** What the tests of bulk actions share, at their small and their full size. */
export function bulkDesk(shop) {
  const desk = {
    start: (kind, body, headers?) => shop.api.ok.post(`/v1/bulk-actions/${kind}`, body, headers),
    preview: (kind, body) => shop.api.ok.post(`/v1/bulk-actions/${kind}?dryRun=true`, body),
    read: ({ id }) => shop.api.ok.get(`/v1/bulk-actions/${id}`),

    async finished(action) {
      await shop.settle();
      return desk.read(action);
    },

    /** By a new customer who has an address. */
    async hold(offeringId, fields = {}) {
      const customerId = unique('guest');
      await shop.api.ok.put(`/v1/customers/${customerId}`, {
        name: 'Guest',
        email: `${customerId}@example.com`,
      });
      return shop.api.ok.post('/v1/holds', holdOf(offeringId, { customerId, ...fields }));
    },

    async buy(...hold) {
      const booking = await desk.hold(...hold);
      const intentId = (await shop.checkOut(booking)).body.paymentIntentId;
      await shop.pay({ intentId });
      return { ...booking, intentId };
    },

    /** For each booking, how many messages of that kind have been sent about it. */
    async timesTold(kind, bookings) {
      const sent = (await shop.api.all('/v1/messages?status=sent')).filter(
        (message) => message.kind === kind,
      );
      return bookings.map(({ id }) => sent.filter(({ bookingIds }) => bookingIds.includes(id)).length);
    },

    /** Sells a show out and puts it back an hour. Returns how long it took until all had moved, and all were told. */
    async putShowBack(seats) {
      const slots = [{ ...between('19:00', '21:00'), repeat: 'FREQ=DAILY;COUNT=3' }];
      const show = await sell(
        shop.api,
        { price: eur(2_500), timing: { type: 'slots', slots } },
        { capacity: seats },
      );
      const evening = (from, to) => between(from, to, '2080-06-04');
      const [old, later] = [evening('19:00', '21:00'), evening('20:00', '22:00')];
      const audience = [];
      while (audience.length < seats) {
        const { id } = await desk.hold(show, old);
        audience.push(await shop.api.ok.post(`/v1/bookings/${id}/cash`));
      }
      await shop.settle();

      const startedAt = Date.now();
      const action = await desk.start('reschedule', {
        offeringId: show,
        startsAt: old.startsAt,
        newStartsAt: later.startsAt,
      });
      const answeredMs = Date.now() - startedAt;
      expect(outcome(await shop.store.post('/v1/holds', holdOf(show, old)))).toEqual([409, 'not_offered']);
      await eventually(async () => expect((await desk.read(action)).status).toBe('finished'), {
        patienceMs: 30_000 + seats * 100,
      });
      const movedMs = Date.now() - startedAt;
      expect(await desk.finished(action)).toMatchObject({
        total: seats,
        done: seats,
        failed: 0,
        refunds: [],
      });
      const toldMs = Date.now() - startedAt;

      expect(await shop.api.all(`/v1/bookings?offeringId=${show}`)).toMatchObject(
        audience.map(() => ({ ...later, status: 'confirmed', total: eur(2_500), balance: eur(0) })),
      );
      expect(await desk.timesTold('moved', audience)).toEqual(audience.map(() => 1));
      const found = await shop.api.ok.get(
        `/v1/offerings/${show}/slots?from=${at('00:00')}&to=${at('00:00', '2080-06-07')}`,
      );
      expect(found.slots.filter(({ available }) => available).map(({ startsAt }) => startsAt)).toEqual([
        at('19:00'),
        at('19:00', '2080-06-05'),
      ]);
      expect(outcome(await shop.store.post('/v1/holds', holdOf(show, later)))).toEqual([409, 'slot_taken']);
      return { answeredMs, movedMs, toldMs };
    },

    expectLogVerifies: async () =>
      expect(await report(shop.service.databaseUrl, 'audit', 'verify')).toMatchObject({ ok: true }),
  };
  return desk;
}
