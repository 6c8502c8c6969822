import { designs } from '../bench/designs/index.js';
import { tabulate } from '../bench/report.js';
import { scenarios } from '../bench/scenarios.js';
import { runTrial } from '../bench/trial.js';
import { catalogueOf, hold, scattered } from '../bench/workload.js';

const [hot, hotWithKeys] = scenarios;

/** With no time to run, each connection makes one visit to warm up and one that is measured. */
const trial = (design, changes) =>
  runTrial(process.env.TEST_DATABASE_URL, design, { ...hot, ...changes }, { seconds: 0, warmUp: 0 });

test.each(['lock', 'counter'])('the %s baseline is a real rival: it does not oversell', async (name) => {
  const statuses = [];
  await trial(designs[name], {
    catalogue: catalogueOf(1, scattered, 7),
    async visit(api, catalogue) {
      const { status } = await api.send(hold(catalogue, 0));
      statuses.push(status);
      return status === 201 ? 1 : 0;
    },
  });
  expect(statuses.sort()).toEqual([...Array(7).fill(201), ...Array(121).fill(409)]);
});

test('a trial fails on a refused hold', async () => {
  await expect(trial(designs.counter, { catalogue: catalogueOf(1, scattered, 7) })).rejects.toThrow(
    'gave 409, not 201',
  );
});

test('a trial fails if an acknowledged booking is not stored', async () => {
  const forgetful = {
    ...designs.counter,
    countBookings: async (server) => (await designs.counter.countBookings(server)) - 1,
  };
  await expect(trial(forgetful, {})).rejects.toThrow('128 bookings were acknowledged, but 127 stored');
});

test('the report gives ratios of medians', () => {
  const entry = (scenario, design, rates) => ({
    scenario,
    design,
    rounds: rates.map((perSecond) => ({ perSecond, p50Ms: 1, p99Ms: 2, catchUpMs: 0 })),
  });
  const table = tabulate([
    entry(hot, 'holdfast', [9000, 100, 10_000]),
    entry(hot, 'lock', [2000, 1000, 1500]),
    entry(hotWithKeys, 'holdfast', [7000, 7400]),
  ]);
  expect(table.match(/[\d.]+× \w+/g)).toEqual(['6.00× lock', '0.80× without']);
});
