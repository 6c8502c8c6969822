// Runs the booking and payment suites again, on the other set-ups. With EVENT_STORE_URL, on that server.
import { fileURLToPath } from 'node:url';
import base from '../../jest.config.js';
import { sized } from '../support/size.js';

const { testTimeout, maxWorkers, ...shared } = base;

const project = (DEPLOYMENT, files) => ({
  ...shared,
  globalSetup: undefined,
  globalTeardown: undefined,
  displayName: DEPLOYMENT,
  rootDir: fileURLToPath(new URL('../..', import.meta.url)),
  globals: { DEPLOYMENT },
  testMatch: files.map((file) => `<rootDir>/test/${file}.spec.ts`),
});

const BOOKINGS = ['holds/bookings', 'catalogue/races'];
const RACES = ['api/two-nodes', 'catalogue/races'];
const PAYMENTS = ['money/checkout', 'money/late', 'money/after-sale'];
const ACCOUNTS = 'accounts/accounts';

export default {
  rootDir: '../..',
  globalSetup: '<rootDir>/test/deployments/start.js',
  globalTeardown: '<rootDir>/test/deployments/stop.js',
  testTimeout,
  maxWorkers,
  // `npm test` runs the store contract on the double.
  projects: process.env.EVENT_STORE_URL
    ? [project('EventStoreDB', [...BOOKINGS, ...PAYMENTS, 'kurrent/contract'])]
    : [
        // What can differ here: version checks, positions, and following the log across a crash.
        project(
          'EventStoreDB',
          sized(['catalogue/races', 'money/late'], [...BOOKINGS, ...PAYMENTS, ACCOUNTS]),
        ),
        // And here: locks between nodes, and jobs, which get no NOTIFY.
        project(
          'PgBouncer',
          sized(['catalogue/races', 'money/after-sale'], [...RACES, ...PAYMENTS, ACCOUNTS]),
        ),
      ],
};
