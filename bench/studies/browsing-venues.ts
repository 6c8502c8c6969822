/** The businesses of the browsing study, set up through the API, and what their visitors ask. */
import pMap from 'p-map';
import { DAY, HOUR, iso, MINUTE } from '#libs/domain/time.js';
import type { Connection, Request } from '../tools/connection.js';

const COURTS = Array.from({ length: 20 }, (_, index) => `court-${index}`);
const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const SHOWS = 10;

const firstDay = (Math.floor(Date.now() / DAY) + 2) * DAY;

const put = (api: Connection, path: string, body: object) => api.expect(201, { method: 'PUT', path, body });

const post = (path: string, offeringId: string, n: number, startsAt: number): Request => ({
  method: 'POST',
  path,
  body: { offeringId, customerId: `customer-${n}`, startsAt: iso(startsAt) },
});

const slots = (offeringId: string, from: number, length: number): Request => ({
  method: 'GET',
  path: `/v1/offerings/${offeringId}/slots?from=${iso(from)}&to=${iso(from + length)}`,
});

export const club = {
  async open(admin: Connection) {
    const openingHours = [{ days: EVERY_DAY, opens: '07:00', closes: '23:00' }];
    for (const id of COURTS)
      await put(admin, `/v1/resources/${id}`, {
        name: id,
        capacity: 1,
        timeZone: 'Europe/Madrid',
        openingHours,
      });
    const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
    const peak = { amount: 3_000, from: '18:00', to: '22:00' };
    const price = { amount: 2_000, currency: 'EUR', per: 'hour', rules: [peak] };
    await put(admin, '/v1/offerings/club', { name: 'Club', draws: [{ anyOf: COURTS }], timing, price });
  },
  /** Goes through 13 hours that are open in summer and in winter, on each of the 29 days that everyone searches. */
  hold: (n: number) => post('/v1/holds', 'club', n, firstDay + (1 + (n % 29)) * DAY + (7 + (n % 13)) * HOUR),
  /** Each search begins at another second, as when a page asks from "now", so no two answers can be shared whole. */
  month: (n: number) => slots('club', firstDay + ((n * 7_919_000) % DAY), 30 * DAY),
};

const showAt = (n: number) => firstDay + (n % SHOWS) * DAY + 20 * HOUR;

/** One seat and ten shows, all sold out. */
export const theatre = {
  async open(admin: Connection, entries: number, buyers: Connection[]) {
    await put(admin, '/v1/resources/theatre', { name: 'Theatre', capacity: 1 });
    const shows = Array.from({ length: SHOWS }, (_, n) => ({
      startsAt: iso(showAt(n)),
      endsAt: iso(showAt(n) + 120 * MINUTE),
    }));
    await put(admin, '/v1/offerings/theatre', {
      name: 'Theatre',
      draws: [{ resourceId: 'theatre' }],
      timing: { type: 'slots', slots: shows },
      waitlist: { depth: 500 },
    });
    for (let n = 0; n < SHOWS; n++) await admin.expect(201, post('/v1/holds', 'theatre', -1 - n, showAt(n)));
    let joined = 0;
    await pMap(buyers, async (api) => {
      for (let n; (n = joined++) < entries;)
        await api.expect(201, post('/v1/waitlist', 'theatre', n, showAt(n)));
    });
  },
  day: (n: number) => slots('theatre', firstDay + (n % SHOWS) * DAY, DAY),
};
