import { runHoldfast, startService } from '../support/service.js';
import { addresses } from './addresses.js';
import { buying } from './buying.js';
import { limits } from './limits.js';
import { privacy } from './privacy.js';

const site = {};

beforeAll(async () => {
  site.service = await startService({ env: { LOG_LEVEL: 'debug' } });
  site.api = site.service.api;
});
afterAll(() => site.service.stop());

describe('buying', () => buying(site));
describe('what is not public', () => privacy(site));
describe('an email address', () => addresses(site));
describe('limits', () => limits(site));

it('leaves a log that verifies', async () => {
  const verify = runHoldfast(['audit', 'verify'], { DATABASE_URL: site.service.databaseUrl });
  expect([await verify.exitCode, verify.stdout]).toEqual([0, expect.any(String)]);
});
