// Runs the booking and payment suites again, on the other set-ups. With EVENT_STORE_URL, on that server.
import { fileURLToPath } from 'node:url';
import base from '../../jest.config.js';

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

export default {
  rootDir: '../..',
  globalSetup: '<rootDir>/test/deployments/start.js',
  globalTeardown: '<rootDir>/test/deployments/stop.js',
  testTimeout,
  maxWorkers,
  // `npm test` runs the store contract on the double.
  projects: process.env.EVENT_STORE_URL
    ? [project('EventStoreDB', [...BOOKINGS, ...PAYMENTS, 'kurrent/contract'])]
    : [project('EventStoreDB', [...BOOKINGS, ...PAYMENTS]), project('PgBouncer', [...RACES, ...PAYMENTS])],
};
