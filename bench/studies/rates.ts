/** What rate rules add to a search and to a hold. docs/performance.md has the method. */
import pMap from 'p-map';
import { DAY, dateOf, HOUR, iso, MINUTE } from '#libs/domain/time.js';
import type { Server } from '../designs/design.js';
import { asAdmin, holdfast, metricsOf, SERVE } from '../designs/holdfast.js';
import { withDatabase, withServers } from '../load/installation.js';
import { Connection, type Request } from '../tools/connection.js';
import { median } from '../tools/statistics.js';
import { format, type Verdict } from '../tools/verdict.js';

const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const ROUNDS = 15;
const WARM_UP_ROUNDS = 3;

const firstDay = Math.floor(Date.now() / DAY) + 2;

/** Holidays come first and mostly miss. Then each weekday has six bands, so a third of the bookings span two rates. */
const holidays = Array.from({ length: 8 }, (_, n) => {
  const date = dateOf(firstDay + 10 + n * 15);
  return { name: 'Holiday', dates: { from: date, to: date }, amount: 4_000 + n * 100 };
});
const EDGES = ['07:00', '09:30', '12:00', '14:30', '17:00', '20:00', '23:00'];
const bands = WEEKDAYS.flatMap((day, row) =>
  EDGES.slice(1).map((to, band) => ({
    name: `Band ${band + 1}`,
    days: [day],
    from: EDGES[band],
    to,
    amount: 1_500 + band * 300 + row * 50,
  })),
);

const RULES = {
  flat: undefined,
  rules: [...holidays, ...bands],
  members: [{ name: 'Member', group: 'members', amount: 1_000 }, ...holidays.slice(1), ...bands],
};
type OfferingId = keyof typeof RULES;

interface Work {
  readonly name: string;
  readonly offeringIds: readonly OfferingId[];
  readonly perRound: number;
  readonly connections: number;
  readonly status: number;
  readonly atMost: number;
  request(offeringId: OfferingId, n: number): Request;
}

const searching: Work = {
  name: "A month's search",
  offeringIds: ['flat', 'rules'],
  perRound: 60,
  connections: 1,
  status: 200,
  atMost: 1.25,
  request(offeringId, n) {
    const from = firstDay * DAY + ((n * 7_919_000) % DAY);
    return {
      method: 'GET',
      path: `/v1/offerings/${offeringId}/slots?from=${iso(from)}&to=${iso(from + 30 * DAY)}`,
    };
  },
};

const holding: Work = {
  name: 'A hold',
  offeringIds: ['flat', 'rules', 'members'],
  perRound: 1_500,
  connections: 64,
  status: 201,
  atMost: 1.1,
  /** Goes through the starts that are open in summer and in winter. */
  request(offeringId, n) {
    const startsAt = iso((firstDay + (n % 29)) * DAY + 6 * HOUR + (n % 27) * 30 * MINUTE);
    return {
      method: 'POST',
      path: '/v1/holds',
      body: { offeringId, customerId: `${offeringId}-${n}`, startsAt },
    };
  },
};

export const rates = (clusterUrl: string, scale: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, (databaseUrl) =>
    withServers(databaseUrl, SERVE, {}, async ([server]) => {
      await asAdmin(server, open);
      return [...(await compare(server, searching, scale)), ...(await compare(server, holding, scale))];
    }),
  );

async function open(admin: Connection) {
  const put = (path: string, body: object) => admin.expect(201, { method: 'PUT', path, body });
  const openingHours = [{ days: WEEKDAYS, opens: '07:00', closes: '23:00' }];
  for (const [id, rules] of Object.entries(RULES)) {
    await put(`/v1/resources/${id}`, {
      name: id,
      capacity: 1_000_000,
      timeZone: 'Europe/Madrid',
      openingHours,
    });
    await put(`/v1/offerings/${id}`, {
      name: 'Court',
      draws: [{ resourceId: id }],
      timing: { type: 'grid', durationMinutes: 90, stepMinutes: 30 },
      price: { amount: 2_000, currency: 'EUR', per: 'hour', rules },
      tax: { percent: 21, included: true },
    });
  }
}

type Round = Record<OfferingId, Awaited<ReturnType<typeof measure>>>;

async function compare(server: Server, work: Work, scale: number): Promise<Verdict[]> {
  const { name, offeringIds, atMost } = work;
  const size = Math.ceil(work.perRound * scale);
  const connections = Array.from(
    { length: work.connections },
    () => new Connection(server.origin, server.adminKey),
  );
  const rounds: Round[] = [];
  try {
    for (let number = 0; number < WARM_UP_ROUNDS + ROUNDS; number++) {
      const round = {} as Round;
      // Each goes first as often as the others, since garbage left by one is collected during the next.
      for (const turn of offeringIds.keys()) {
        const id = offeringIds[(number + turn) % offeringIds.length]!;
        const requests = Array.from({ length: size }, (_, n) => work.request(id, number * size + n));
        round[id] = await measure(server, connections, requests, work.status);
      }
      if (number >= WARM_UP_ROUNDS) rounds.push(round);
    }
  } finally {
    await Promise.all(connections.map((api) => api.close()));
  }

  return offeringIds.slice(1).flatMap((id) =>
    (['time', 'CPU time'] as const).map((figure): Verdict => {
      const [ours, flat] = [id, 'flat' as const].map((each) =>
        median(rounds.map((round) => round[each][figure])),
      );
      return {
        work: `${name} with 50 rules${id === 'members' ? ', one for members,' : ''} against one price: ${figure}`,
        basis: `${format(ours!)} against ${format(flat!)} µs`,
        value: median(rounds.map((round) => round[id][figure] / round.flat[figure])),
        unit: '×',
        atMost,
      };
    }),
  );
}

/** In microseconds for each request, until the read models have caught up. */
async function measure(server: Server, connections: Connection[], requests: Request[], status: number) {
  const cpuSeconds = async () => (await metricsOf(server))('process_cpu_seconds_total');
  const cpuBefore = await cpuSeconds();
  const startedAt = performance.now();
  const waiting = requests.values();
  await pMap(connections, async (api) => {
    for (const request of waiting) await api.expect(status, request);
  });
  await holdfast.catchUp(server);
  const time = ((performance.now() - startedAt) * 1e3) / requests.length;
  return { time, 'CPU time': (((await cpuSeconds()) - cpuBefore) * 1e6) / requests.length };
}
