import { sell } from '../support/catalogue.js';
import { eventually, runHoldfast, startService } from '../support/service.js';
import { book, newCustomer, startMailServer } from './support.js';

let smtp;

beforeAll(async () => (smtp = await startMailServer()));
afterAll(() => smtp.stop());

describe('a live service', () => {
  test('shows that no mail goes out without a server, and can send it once there is one', async () => {
    let live = await startService({ sandbox: false });
    try {
      const customer = await newCustomer(live.api);
      await book(live.api, await sell(live.api), customer);
      const { items } = await eventually(async () => {
        const log = await live.api.ok.get('/v1/messages');
        expect(log).toMatchObject({ outlet: 'none', items: [{ kind: 'confirmed', status: 'no_server' }] });
        return log;
      });
      const resend = () => live.api.post(`/v1/messages/${items[0].id}/resend`);
      expect((await resend()).body.detail).toBe('No mail goes out: set SMTP_URL.');
      expect((await live.api.get('/v1/sandbox/inbox')).status).toBe(404);

      await live.stop();
      live = await startService({ sandbox: false, databaseUrl: live.databaseUrl, env: smtp.env });
      await resend();
      await eventually(() => expect(smtp.to(customer)).toHaveLength(1));
    } finally {
      await live.stop();
    }
  });

  test('does not start with a mail server but no sender or public address', async () => {
    const run = runHoldfast(['serve'], { SMTP_URL: smtp.env.SMTP_URL });
    expect(await run.exitCode).not.toBe(0);
    expect(run.stderr).toMatch(/^.*SMTP_URL needs MAIL_FROM .* and PUBLIC_URL .*\n$/);
  });
});
