// Stripe allows 10,000 reads a month. The service's own checks run here on a clock that the test moves.
import { MissedEvents } from '#apps/api/features/payments/missed-events.js';
import { Reconciler } from '#apps/api/features/payments/reconciler.js';
import { StripeCalls } from '#apps/api/features/payments/stripe-calls.js';
import { StripeConnection } from '#apps/api/features/payments/stripe-connection.js';
import { StripePolling } from '#apps/api/features/payments/stripe-polling.js';
import { StripeReports } from '#apps/api/features/payments/stripe-reports.js';
import { openPool } from '#libs/database/pool.js';
import { checkOut } from '#libs/domain/collecting/checkout.js';
import { isUnsettled } from '#libs/domain/payment/payment.js';
import { TURNS_SCHEMA } from '#libs/jobs/turns.js';
import { DAY, HOUR, MINUTE } from '../support/catalogue.js';
import { createDatabase } from '../support/database.js';
import { ADMIN, Till } from '../support/till.js';
import { useServers } from './support.js';

const { startStripe } = useServers();

let pool;
beforeAll(async () => {
  pool = openPool(await createDatabase());
  await pool.query(`create schema holdfast; ${TURNS_SCHEMA};
    create table holdfast.installation as select 0::bigint as stripe_events_read_at`);
});
beforeEach(() => pool.query('truncate holdfast.turns'));
afterAll(() => pool.end());

async function cluster(nodes, Check) {
  const { stripe, gateway } = await startStripe();
  const till = new Till();
  const connection = new StripeConnection(gateway);
  const runner = {
    read: async (look) => till.decide(look),
    commitAs: async (_, decide) => till.decide(decide),
  };
  const payments = () => [...till.states.values()].flatMap((state) => state.payments ?? []);
  const finder = { unsettledPayments: async () => ({ items: payments().filter(isUnsettled), next: null }) };
  const reports = new StripeReports(connection, runner, finder, { id: async () => 'here' });
  const calls = new StripeCalls(connection, reports, runner);
  const polling = new StripePolling({ reads: pool });
  const clock = { now: () => till.now };
  const tasks = [];
  const background = { react() {}, repeat: (_name, _everyMs, task) => tasks.push(task) };
  for (let node = 0; node < nodes; node++) {
    if (Check === MissedEvents) new MissedEvents(connection, reports, polling, clock, background);
    else new Reconciler(connection, calls, runner, finder, polling, clock, background);
  }

  async function pass(ms, stepMs) {
    for (const end = till.now + ms; till.now < end;) {
      till.now += stepMs;
      await Promise.allSettled(tasks.map((task) => task({ thorough: false, stopping: () => false })));
    }
  }
  async function checkedOut() {
    const cartId = till.hold().id.split('-')[0];
    return calls.open(till.decide((context) => checkOut(context, ADMIN, cartId, { check() {} })).payment);
  }
  return { stripe, pass, checkedOut, payments };
}

test.each([1, 3])('%d idle nodes read Stripe 2,880 times a month', async (nodes) => {
  const { stripe, pass } = await cluster(nodes, MissedEvents);
  await pass(3 * HOUR, MINUTE);

  expect((stripe.reads() * 30 * DAY) / (3 * HOUR)).toBe(2880);
});

test.each([1, 3])(
  'an abandoned checkout costs 15 reads on %d nodes, and is then cancelled',
  async (nodes) => {
    const { stripe, pass, checkedOut } = await cluster(nodes, Reconciler);
    await checkedOut();
    await pass(2 * HOUR, MINUTE);
    await pass(3 * DAY, HOUR);

    expect([stripe.reads(), stripe.books().intents[0].status]).toEqual([15, 'canceled']);
  },
);

test('a check that falls in an outage is made up when Stripe is back', async () => {
  const { stripe, pass, checkedOut, payments } = await cluster(2, Reconciler);
  const { id } = await checkedOut();
  await pass(5 * HOUR, HOUR);
  stripe.pay(id);
  stripe.setFaults({ down: true });
  await pass(2 * HOUR, HOUR);
  stripe.clearFaults();
  await pass(MINUTE, MINUTE);

  expect(payments()).toMatchObject([{ status: 'received' }]);
});
