import { setTimeout as sleep } from 'node:timers/promises';
import { asAdmin, holdfast, SERVE } from '../designs/holdfast.js';
import { Crowd, forSeconds } from '../load/crowd.js';
import { withDatabase, withServers } from '../load/installation.js';
import { placeHold, type Visit } from '../load/scenarios.js';
import type { Connection } from '../tools/connection.js';
import { format, ratio, type Verdict } from '../tools/verdict.js';
import { catalogueOf, showByShow } from '../tools/workload.js';

const WARM_UP_SECONDS = 2;
const CALM_SECONDS = 5;
const PRICE = { amount: 2_500, currency: 'EUR' };
/** A sandbox does not limit its calls to Stripe. This gives as many refunds a second as a live node's limit would. */
const ONE_CARD_IN = 3;
/** Far from the hours that the other customers want. */
const CALLED_OFF = { startsAt: '2080-06-03T19:00:00Z', endsAt: '2080-06-03T21:00:00Z' };

const hall = catalogueOf(1, showByShow);
const resourceIds = hall.offerings[0]!.resourceIds;

interface Progress {
  id: string;
  status: string;
  done: number;
  refunds: { amount: number }[];
}

const post = async <Answer>(api: Connection, status: number, path: string, body = {}) =>
  JSON.parse(await api.expect(status, { method: 'POST', path, body })) as Answer;

const buyTicket: Visit = async (api, _, n) => {
  const customerId = `ticket-holder-${n}`;
  const body = { name: 'Example', email: `${customerId}@example.com` };
  await api.expect(201, { method: 'PUT', path: `/v1/customers/${customerId}`, body });
  const { id, cartId } = await post<{ id: string; cartId: string }>(api, 201, '/v1/holds', {
    offeringId: 'show',
    customerId,
    ...CALLED_OFF,
  });
  if (n % ONE_CARD_IN) await post(api, 200, `/v1/bookings/${id}/cash`);
  else {
    const { paymentIntentId } = await post<{ paymentIntentId: string }>(
      api,
      200,
      `/v1/carts/${cartId}/checkout`,
    );
    await post(api, 200, `/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  }
  return 1;
};

/** A sold show is cancelled, refunded and told, while other customers go on buying from the same resource. */
export const bulkCancel = (clusterUrl: string, bookings: number): Promise<Verdict[]> =>
  withDatabase(clusterUrl, (databaseUrl) =>
    // A sandbox writes its mail, with no mail server.
    withServers(databaseUrl, [...SERVE, '--sandbox'], {}, ([server]) =>
      asAdmin(server, async (admin) => {
        const key = await holdfast.setUp(server, hall);
        const show = { name: 'Show', draws: [{ resourceId: resourceIds[0] }], price: PRICE };
        await admin.expect(201, { method: 'PUT', path: '/v1/offerings/show', body: show });
        const settle = () => post(admin, 200, '/v1/sandbox/clock', { advanceSeconds: 0 });
        const audience = new Crowd([server], server.adminKey, 32);
        const [few, many] = [new Crowd([server], key, 4), new Crowd([server], key, 64)];
        try {
          await audience.come(buyTicket, hall, () => audience.customers < bookings);
          await settle();
          await many.come(placeHold, hall, forSeconds(WARM_UP_SECONDS));
          const manyCalm = await many.come(placeHold, hall, forSeconds(CALM_SECONDS));
          await settle();
          const fewCalm = await few.come(placeHold, hall, forSeconds(CALM_SECONDS));

          const startedAt = Date.now();
          let progress: Progress | undefined;
          let isOver = false;
          const cancel = async () => {
            progress = await post<Progress>(admin, 202, '/v1/bulk-actions/cancel', {
              resourceIds,
              ...CALLED_OFF,
            });
            const path = `/v1/bulk-actions/${progress.id}`;
            for (; progress.status === 'running'; await sleep(200))
              progress = JSON.parse(await admin.expect(200, { method: 'GET', path })) as Progress;
          };
          const buy = async () => ({
            fewBeside: await few.come(placeHold, hall, () => !isOver && (progress?.done ?? 0) < bookings / 2),
            manyBeside: await many.come(placeHold, hall, () => !isOver),
          });
          const [{ fewBeside, manyBeside }] = await Promise.all([
            buy(),
            cancel().finally(() => (isOver = true)),
          ]);
          if (progress!.refunds[0]?.amount !== audience.bookings * PRICE.amount)
            throw new Error(`Not everyone was refunded: ${JSON.stringify(progress)}`);

          const took = `; cancelled in ${format((Date.now() - startedAt) / 1_000, 0)} s`;
          return (
            [
              [4, fewBeside, fewCalm],
              [64, manyBeside, manyCalm],
            ] as const
          ).map(([connections, beside, calm]) => {
            const work = `${format(bookings)} bookings are cancelled in bulk: p99 of ${connections} other connections against calm`;
            const verdict = ratio(work, beside.p99Ms, calm.p99Ms, ' ms');
            return { ...verdict, basis: verdict.basis + took, atMost: 2 };
          });
        } finally {
          await Promise.all([audience, few, many].map((crowd) => crowd.leave()));
        }
      }),
    ),
  );
