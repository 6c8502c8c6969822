import { sum } from '#libs/domain/values.js';
import { Connection, type Request } from '../tools/connection.js';
import { resourceIdsOf } from '../tools/workload.js';
import type { Design, Server } from './design.js';

const CATCH_UP_LIMIT_MS = 300_000;

export const SERVE = ['dist/apps/api/bundle/holdfast.js', 'serve'];

/** The real service, through its public API alone. */
export const holdfast = {
  command: () => SERVE,

  setUp: (server, catalogue) =>
    asAdmin(server, async (api) => {
      const put = (path: string, body: object) => api.expect(201, { method: 'PUT', path, body });
      for (const id of resourceIdsOf(catalogue))
        await put(`/v1/resources/${id}`, { name: id, capacity: catalogue.capacity });
      for (const { id, resourceIds, holdSeconds } of catalogue.offerings) {
        const draws = resourceIds.map((resourceId) => ({ resourceId }));
        await put(`/v1/offerings/${id}`, { name: id, draws, holdSeconds });
      }
      const body = { name: 'bench', role: 'storefront' };
      const made = await api.expect(201, { method: 'POST', path: '/v1/api-keys', body });
      return (JSON.parse(made) as { key: string }).key;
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

  async countBookings(server) {
    const { counts } = JSON.parse(await read(server, '/v1/bookings/counts')) as { counts: object };
    return sum(Object.values(counts) as number[]);
  },
} satisfies Design;

export function asAdmin<T>({ origin, adminKey }: Server, work: (api: Connection) => Promise<T>): Promise<T> {
  const api = new Connection(origin, adminKey);
  return work(api).finally(() => api.close());
}

const read = (server: Server, path: string) =>
  asAdmin(server, (api) => api.expect(200, { method: 'GET', path }));

/** Gives the service's metrics by name, with any labels. */
export async function metricsOf(server: Server) {
  const lines = (await read(server, '/metrics')).split('\n');
  return (name: string) => {
    const line = lines.find((line) => line.startsWith(`${name} `));
    if (!line) throw new Error(`The service reports no ${name}.`);
    return Number(line.slice(name.length));
  };
}
