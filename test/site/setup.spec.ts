import { holdOf, sell } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';

test('a live service says what its site lacks, once something is on it', async () => {
  const { api, stop } = await startService({ sandbox: false });
  const warned = async () => (await api.ok.get('/v1/status')).warnings.map(({ code }) => code);
  try {
    const id = await sell(api, { price: { amount: 900, currency: 'EUR' } });
    const booking = await api.ok.post('/v1/holds', holdOf(id));
    await api.ok.post(`/v1/bookings/${booking.id}/confirm`, { payLater: true });
    await api.ok.post(`/v1/bookings/${booking.id}/cash`);
    await eventually(async () => expect(await warned()).toEqual([]));

    await api.ok.patch(`/v1/offerings/${id}`, { channels: ['site'] });
    await eventually(async () =>
      expect(await warned()).toEqual(['no_mail_server', 'no_public_url', 'no_stripe']),
    );
    await api.ok.patch(`/v1/offerings/${id}`, { payAtDesk: true });
    await eventually(async () => expect(await warned()).toEqual(['no_mail_server', 'no_public_url']));
  } finally {
    await stop();
  }
});
