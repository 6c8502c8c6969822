import { sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { book, newCustomer, startMailServer } from './support.js';

let smtp;

beforeAll(async () => (smtp = await startMailServer()));
afterAll(() => smtp.stop());

describe('a live service', () => {
  test("shows that no mail goes out without a server, and sends the last day's once there is one", async () => {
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

      const earlier = await newCustomer(live.api);
      await book(live.api, await sell(live.api), earlier);
      const age =
        'update holdfast.messages set created_at = created_at - 90000000 where customer_id = $1 returning id';
      const [old] = await eventually(async () => {
        const rows = await live.sql(age, [earlier.id]);
        expect(rows).toHaveLength(1);
        return rows;
      });

      await live.stop();
      live = await startService({ sandbox: false, databaseUrl: live.databaseUrl, env: smtp.env });
      await eventually(() => expect(smtp.to(customer)).toHaveLength(1));
      expect(await live.api.all('/v1/messages?status=no_server')).toMatchObject([old]);
      await live.api.ok.post(`/v1/messages/${old.id}/resend`);
      await eventually(() => expect(smtp.to(earlier)).toHaveLength(1));
    } finally {
      await live.stop();
    }
  });

  test('sends with SMTP_URL alone, as its login, and mails no link that would lead nowhere', async () => {
    const SMTP_URL = smtp.env.SMTP_URL.replace('//', '//desk%40example.com:secret@');
    const live = await startService({ sandbox: false, env: { SMTP_URL } });
    try {
      const customer = await newCustomer(live.api);
      const { id } = await book(live.api, await sell(live.api), customer);
      await eventually(() => expect(smtp.to(customer)).toHaveLength(1));
      const [{ from, text, html }] = smtp.to(customer);
      expect(from.text).toBe('desk@example.com');
      expect(text + html).not.toContain('/guest/');
      expect((await live.api.post(`/v1/bookings/${id}/guest-link/resend`)).body.code).toBe('guest_links_off');
    } finally {
      await live.stop();
    }
  });
});
