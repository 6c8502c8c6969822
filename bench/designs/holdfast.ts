import { z } from 'zod';
import { Connection, type Request } from '../connection.js';
import type { Design, Server } from './design.js';

const CATCH_UP_LIMIT_MS = 300_000;

const ApiKey = z.object({ key: z.string() });
const Page = z.object({ items: z.array(z.unknown()), next: z.string().nullable() });

/** The real service, through its public API alone. */
export const holdfast: Design = {
  command: () => ['dist/apps/api/main.js', 'serve'],

  setUp: (server, { ids, capacity }) =>
    asAdmin(server, async (api) => {
      for (const id of ids) {
        await api.expect(201, { method: 'PUT', path: `/v1/resources/${id}`, body: { name: id, capacity } });
        const offering = { name: id, draws: [{ resourceId: id }] };
        await api.expect(201, { method: 'PUT', path: `/v1/offerings/${id}`, body: offering });
      }
      const body = { name: 'bench', role: 'storefront' };
      return ApiKey.parse(JSON.parse(await api.expect(201, { method: 'POST', path: '/v1/api-keys', body })))
        .key;
    }),

  // A read waits for the writes before it, and gives 503 if they take more than a few seconds to reach it.
  catchUp: (server) =>
    asAdmin(server, async (api) => {
      const read: Request = { method: 'GET', path: '/v1/bookings?limit=1' };
      const deadline = Date.now() + CATCH_UP_LIMIT_MS;
      let answer = await api.send(read);
      while (answer.status === 503 && Date.now() < deadline) answer = await api.send(read);
      if (answer.status !== 200) throw new Error(`The read models did not catch up: ${answer.text}`);
    }),

  countBookings: (server) =>
    asAdmin(server, async (api) => {
      const query = new URLSearchParams({ limit: '1000' });
      let count = 0;
      for (;;) {
        const text = await api.expect(200, { method: 'GET', path: `/v1/bookings?${query.toString()}` });
        const { items, next } = Page.parse(JSON.parse(text));
        count += items.length;
        if (next === null) return count;
        query.set('after', next);
      }
    }),
};

function asAdmin<T>({ origin, adminKey }: Server, work: (api: Connection) => Promise<T>): Promise<T> {
  const api = new Connection(origin, adminKey);
  return work(api).finally(() => api.close());
}
