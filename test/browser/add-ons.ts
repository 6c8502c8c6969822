import { holdOf, HOUR, MINUTE } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { act, expectOutcome, read, sale, openBooking } from './desk.js';
import { button, dialog, expectText, field, typeAll } from './support.js';

const price = { amount: 2_000, currency: 'EUR' };
const extra = (id, amount) => ({ id, name: id, amount, maxQuantity: 3, editableAfterStart: true });

test('a running booking keeps an add-on that is no longer sold, and its limits are stated in euros', async () => {
  const { api, service } = dashboard;
  const thing = await sale({ price, addOns: [extra('Towel', 200), extra('Ball', 100)] });
  const now = await service.now();
  const [startsAt, endsAt] = [now - MINUTE, now + HOUR].map((instant) => new Date(instant).toISOString());
  const addOns = ['Towel', 'Ball'].map((id) => ({ id, quantity: 1 }));
  const booking = await api.post('/v1/holds', holdOf(thing, { startsAt, endsAt, walkIn: true, addOns }));
  await act(booking, 'cash', { amount: 2_300 });
  await act(booking, 'start');
  await api.patch(`/v1/offerings/${thing}`, { addOns: [extra('Towel', 900)] });

  const page = await openBooking(booking, [409]);
  await button(page, 'Edit add-ons').click();
  await expectText(dialog(page), '€2.00 each');
  await typeAll(dialog(page), { Towel: '2' });
  await button(page, 'Save').click();
  await expectOutcome(page, '2 × Towel');
  expect((await read(booking)).addOns).toMatchObject([
    { id: 'Towel', quantity: 2 },
    { id: 'Ball', quantity: 1 },
  ]);
  // The customer has no address, so a new link would only end the old ones.
  expect(await button(page, 'Resend guest link').count()).toBe(0);

  await button(page, 'End early').click();
  await typeAll(dialog(page), { Refund: '99' });
  await button(page, 'End now').click();
  await expectText(dialog(page), 'At most €23.00 can be refunded');
});

test('a new booking forgets the add-ons of another offering, and a group sells on without its deleted first resource', async () => {
  const { api } = dashboard;
  const towel = await sale({ name: 'With towel', price, addOns: [extra('Towel', 200)] });
  const gone = await sale({ name: 'With ball', price, addOns: [extra('Ball', 100)] });
  await api.patch(`/v1/offerings/${gone}`, { draws: [{ anyOf: [gone, towel] }] });
  await api.delete(`/v1/resources/${gone}`);

  const page = await dashboard.open('/admin/bookings');
  await button(page, 'New booking').click();
  await typeAll(dialog(page), { Offering: 'With towel', Towel: '2' });
  await typeAll(dialog(page), { Offering: 'With ball' });
  expect(await field(page, 'Ball').inputValue()).toBe('');
  await field(page, 'Starts').waitFor();
});
