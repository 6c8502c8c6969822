import { eraseCustomer } from '#libs/domain/customer/customer.js';
import { serveQueue } from '#libs/domain/queueing/serve.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import { Desk } from './desk.js';

test('an entry that outlived its erased customer gets no offer, but one made on their return does', () => {
  const desk = new Desk().sell('class');
  const first = desk.book('class', 'first');
  const old = desk.join('class', 'erased');
  desk.now++;
  for (const id of ['erased', 'returned']) desk.decide((it) => eraseCustomer(it, id, 'key'));
  desk.now++;
  const fresh = desk.join('class', 'returned');
  desk.cancel(first);
  desk.decide((it) => serveQueue(it, ['class'], desk.newId));
  expect(desk.decide((it) => [old, fresh].map((id) => it.read(Entry, id)))).toMatchObject([
    { status: 'voided', voidReason: 'customer_erased' },
    { status: 'offered' },
  ]);
});
