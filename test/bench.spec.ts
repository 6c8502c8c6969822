import { designs } from '../bench/designs/index.js';
import { scenarios } from '../bench/load/scenarios.js';
import { runTrial } from '../bench/load/trial.js';
import { judgeTrials } from '../bench/report.js';
import { tabulateVerdicts } from '../bench/tools/verdict.js';
import { catalogueOf, hold, scattered } from '../bench/tools/workload.js';

const sevenSeats = catalogueOf(1, scattered, { capacity: 7 });

/** With no time to run, each connection makes one visit to warm up and one that is measured. */
const trial = (design, changes) =>
  runTrial(
    process.env.TEST_DATABASE_URL,
    design,
    { ...scenarios.hot, connections: 16, ...changes },
    { seconds: 0, warmUp: 0 },
  );

test.each([
  ['lock', sevenSeats],
  ['lock', catalogueOf(3, scattered, { capacity: 7, drawsEach: 3 })],
  ['counter', sevenSeats],
  ['emmett', sevenSeats],
])('the %s baseline is a real rival: it does not oversell', async (name, catalogue) => {
  const statuses = [];
  await trial(designs[name], {
    catalogue,
    async visit(api, catalogue, n) {
      const { status } = await api.send(hold({ ...catalogue, demand: () => 0 }, n));
      statuses.push(status);
      return status === 201 ? 1 : 0;
    },
  });
  expect(statuses.sort()).toEqual([...Array(7).fill(201), ...Array(25).fill(409)]);
});

test('a trial fails on a refused hold', async () => {
  await expect(trial(designs.counter, { catalogue: sevenSeats })).rejects.toThrow('gave 409, not 201');
});

test('a trial fails if an acknowledged booking is not stored', async () => {
  const forgetful = {
    ...designs.counter,
    countBookings: async (server) => (await designs.counter.countBookings(server)) - 1,
  };
  await expect(trial(forgetful, {})).rejects.toThrow('32 bookings were acknowledged, but 31 stored');
});

test('the report gives ratios of medians', () => {
  const entry = (scenario, design, rates) => ({
    scenario,
    design,
    rounds: rates.map((perSecond) => ({ perSecond, p50Ms: 1, p99Ms: 2, catchUpMs: 0 })),
  });
  const verdicts = judgeTrials([
    entry('hot', 'holdfast', [9000, 100, 10_000]),
    entry('hot', 'lock', [2000, 1000, 1500]),
    entry('hot-keys', 'holdfast', [7000, 7400]),
  ]);
  expect(verdicts.map(({ value }) => value)).toEqual([6, 1, 0.8]);
  expect(tabulateVerdicts(verdicts).match(/met|missed/g)).toEqual(['missed', 'met', 'met']);
});
