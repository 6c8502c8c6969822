import { Till } from '../../../test/support/till.js';
import { extendBooking } from '../selling/actions.js';
import { changeSettings, Settings } from '../settings/settings.js';
import { DAY, HOUR } from '../time.js';

let till, checkoutAt;
beforeEach(() => {
  till = new Till();
  till.startsAt = till.now + 30 * DAY;
  checkoutAt = till.now;
});

function debited(offering = {}) {
  const booking = till.hold(till.sell(offering));
  const payment = till.checkOut(booking, { acceptTerms: true });
  till.report(payment, 'processing');
  return { booking, payment, heldFor: () => till.booking(booking).expiresAt - checkoutAt };
}

test('a debit keeps its holds for 14 days at most, however often it is tried', () => {
  const { payment, heldFor } = debited();
  till.now += HOUR;
  till.report(payment, 'requires_payment_method');
  expect(heldFor()).toBe(2 * HOUR);

  till.report(payment, 'processing');
  expect(heldFor()).toBe(14 * DAY);
});

test.each(['requires_payment_method', 'canceled'])(
  'a debit that ends as %s days later ends its holds then',
  (status) => {
    const { payment, heldFor } = debited();
    till.now += 4 * DAY;
    till.report(payment, status);

    expect(heldFor()).toBe(4 * DAY);
  },
);

test('a debit that bounces leaves a deadline that staff chose', () => {
  const { booking, payment, heldFor } = debited();
  till.ask(extendBooking, booking, { seconds: 3600 });
  till.report(payment, 'requires_payment_method');

  expect(heldFor()).toBe(14 * DAY + HOUR);
});

test('a card that is being authorised gives its request no two weeks', () => {
  expect(debited({ approval: {} }).heldFor()).toBe(2 * HOUR);
});

test('nobody is told that they left a cart while their debit may still land', () => {
  till.decide((context) => changeSettings(context, Settings.parse({ abandonedCartMail: true })));
  const { booking, payment } = debited();

  expect(till.sweep(booking, checkoutAt + 14 * DAY).status).toBe('expired');
  expect([till.step(payment), till.events.filter(({ type }) => type === 'CartAbandoned')]).toEqual([
    'watch',
    [],
  ]);
});

test('a balance that is asked for near the start cannot be paid by a debit', () => {
  const booking = till.paid({ deposit: { percent: 30 } });
  till.now = till.startsAt - DAY;
  till.askForBalance(booking);

  expect(till.payments(booking).map(({ noSlowMethods }) => noSlowMethods)).toEqual([false, true]);
});
