import { randomUUID } from 'node:crypto';
import { EUR_40 } from '../audit/support.js';
import { between, holdOf } from '../support/catalogue.js';

/** Makes writes of many kinds, each with an idempotency key. Returns the requests and their answers. */
export async function writeWithKeys(api) {
  const writes = [];
  async function send(method, path, body?) {
    const request = [`/v1/${path}`, body, { 'idempotency-key': randomUUID() }];
    const { status, body: answer } = await api[method](...request);
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${JSON.stringify(answer)}`);
    writes.push({ method, request, status, answer });
    return answer;
  }

  await send('put', 'settings', { oneCheckoutPerCustomer: false });
  await send('put', 'customers/ada', { name: 'Ada Example', email: 'ada@example.com' });
  await api.ok.put('/v1/customers/gone', { name: 'Example to Erase' });
  await send('delete', 'customers/gone');
  await send('put', 'contacts/owner:landlord', { name: 'Example Owner', email: 'owner@example.com' });
  await send('put', 'resources/court', { name: 'Court', capacity: 1 });
  const offering = { name: 'Court', draws: [{ resourceId: 'court' }], price: EUR_40, waitlist: { depth: 2 } };
  await send('put', 'offerings/court', offering);
  await send('put', 'offerings/court', { ...offering, name: 'Centre court' });
  await send('post', 'resources/court/calendar-feed');
  const key = await send('post', 'api-keys', { name: 'Auditor', role: 'auditor' });
  await send('delete', `api-keys/${key.id}`);

  const hold = (from, to) => send('post', 'holds', holdOf('court', { ...between(from, to), note: 'A note' }));
  const paid = await hold('10:00', '11:00');
  const { paymentIntentId } = await send('post', `carts/${paid.cartId}/checkout`);
  await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  const entry = await send('post', 'waitlist', holdOf('court'));
  await send('delete', `waitlist/${entry.id}`);
  const { id, cartId } = await hold('12:00', '13:00');
  await send('patch', `carts/${cartId}/lines/${id}`, { quantity: 1 });
  await send('post', `bookings/${id}/extend`, { seconds: 3_600 });
  await send('post', `bookings/${id}/cash`, {});
  await send('post', `bookings/${id}/move`, between('13:00', '14:00'));
  await send('post', `bookings/${id}/cancel`, { reason: 'Rain' });
  await send('put', 'resources/court', { name: 'Centre court', capacity: 1 });
  return writes;
}
