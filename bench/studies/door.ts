import type { Server } from '../designs/design.js';
import { asAdmin, holdfast, SERVE } from '../designs/holdfast.js';
import { Crowd } from '../load/crowd.js';
import { withDatabase, withServers } from '../load/installation.js';
import { placeHold, type Visit } from '../load/scenarios.js';
import type { Connection, Request } from '../tools/connection.js';
import { median } from '../tools/statistics.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { catalogueOf, showByShow } from '../tools/workload.js';

const TICKETS_EACH = 4;
const ROUNDS = 5;
const HOUR_MS = 3_600_000;
/** Shares no factor with the number of bookings, so that people arrive in another order than they bought. */
const STRIDE = 7_919;

const hall = catalogueOf(1, showByShow);
const NAME = { id: 'name', label: 'Name', type: 'text', per: 'ticket', nameOnTicket: true };

const ask = async <Answer>(api: Connection, status: number, request: Request) =>
  JSON.parse(await api.expect(status, request)) as Answer;

/** Sells a show whose doors are open, and returns the code of one ticket of each booking. Half have names on them. */
async function sellOut(server: Server, bookings: number) {
  await holdfast.setUp(server, hall);
  const draws = [{ resourceId: hall.offerings[0]!.resourceIds[0] }];
  const show = { name: 'Show', draws, issuesTickets: true, doorsOpenMinutes: 1_440, questions: [NAME] };
  await asAdmin(server, (api) => api.expect(201, { method: 'PUT', path: '/v1/offerings/show', body: show }));
  const [startsAt, endsAt] = [6, 8].map((hours) => new Date(Date.now() + hours * HOUR_MS).toISOString());
  const codes = { 'no name': [] as string[], 'a name': [] as string[] };

  const buy: Visit = async (api, _, n) => {
    const answers = n % 2 ? { name: Array<string>(TICKETS_EACH).fill(`Guest ${n}`) } : undefined;
    const body = {
      offeringId: 'show',
      customerId: `fan-${n}`,
      quantity: TICKETS_EACH,
      startsAt,
      endsAt,
      answers,
    };
    const { id } = await ask<{ id: string }>(api, 201, { method: 'POST', path: '/v1/holds', body });
    await api.expect(200, { method: 'POST', path: `/v1/bookings/${id}/confirm`, body: {} });
    const path = `/v1/bookings/${id}/tickets`;
    const { items } = await ask<{ items: { code: string }[] }>(api, 200, { method: 'GET', path });
    codes[answers ? 'a name' : 'no name'].push(items[0]!.code);
    return 1;
  };
  const fans = new Crowd([server], server.adminKey, 32);
  await fans.come(buy, hall, () => fans.customers < bookings).finally(() => fans.leave());
  await holdfast.catchUp(server);
  return codes;
}

/**
 * One request at a time, in alternating rounds, of which the first is a warm-up. The service is started anew after
 * the sale and each scan is of another booking, so none is of a booking that is in memory.
 */
async function scansAgainstHolds(server: Server, codes: string[]) {
  const [door, shop] = [new Crowd([server], server.adminKey, 1), new Crowd([server], server.adminKey, 1)];
  const scan: Visit = async (api, _, n) => {
    const body = { code: codes[(n * STRIDE) % codes.length], scanId: `scan-${n}` };
    await api.expect(201, { method: 'POST', path: '/v1/check-ins', body });
    return 1;
  };
  const perRound = Math.min(500, Math.floor(codes.length / (ROUNDS + 1)));
  const [scans, holds]: [number[], number[]] = [[], []];
  try {
    for (let round = 1; round <= ROUNDS + 1; round++) {
      scans.push((await door.come(scan, hall, () => door.customers < round * perRound)).p50Ms);
      holds.push((await shop.come(placeHold, hall, () => shop.customers < round * perRound)).p50Ms);
    }
  } finally {
    await Promise.all([door.leave(), shop.leave()]);
  }
  return [median(scans.slice(1)), median(holds.slice(1))] as const;
}

export const door = (clusterUrl: string, tickets: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, async (databaseUrl) => {
    const sold = await withServers(databaseUrl, SERVE, {}, ([server]) =>
      sellOut(server, tickets / TICKETS_EACH),
    );
    const verdicts: Verdict[] = [];
    for (const [kind, codes] of Object.entries(sold)) {
      const times = await withServers(databaseUrl, SERVE, {}, ([server]) => scansAgainstHolds(server, codes));
      const work = `A scan against a hold, with ${format(tickets)} tickets sold: ${kind} on the ticket`;
      verdicts.push({ ...ratio(work, ...times, ' ms'), atMost: 2 });
    }
    return verdicts;
  });
