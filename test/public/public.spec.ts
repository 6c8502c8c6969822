import { runHoldfast, startService } from '../support/service.js';
import { buying } from './buying.js';

const site = {};

beforeAll(async () => {
  site.service = await startService();
  site.api = site.service.api;
});
afterAll(() => site.service.stop());

describe('buying', () => buying(site));

it('leaves a log that verifies', async () => {
  const verify = runHoldfast(['audit', 'verify'], { DATABASE_URL: site.service.databaseUrl });
  expect([await verify.exitCode, verify.stdout]).toEqual([0, expect.any(String)]);
});
