import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { prepareLimit } from '../editing/define-offering.js';
import { OfferingDefinition } from '../offering/definition.js';
import { confirmBooking, endEarly } from './actions.js';
import { countInLimit } from './customer-limit.js';
import { moveBooking } from './move.js';

/** Berlin is two hours ahead, so its 2 June begins at 22:00 UTC on the 1st. */
const at = (dayAndHour) => `2030-06-${dayAndHour}:00:00Z`;
const ms = (dayAndHour) => Date.parse(at(dayAndHour));
const REFUSED = 'customer_limit_reached';

function gym(offering = {}) {
  const shop = new Shop(at('01T00')).sell('gym', offering, { capacity: 9, timeZone: 'Europe/Berlin' });
  const visit = (start, hours = 1) => ({
    customerId: 'ann',
    startsAt: at(start),
    endsAt: new Date(ms(start) + hours * 3_600_000).toISOString(),
  });
  return Object.assign(shop, {
    book: (...time) => shop.act(confirmBooking, shop.hold('gym', visit(...time))),
    /** Whether each start could be held, with nothing kept. */
    could: (...starts) =>
      starts.map((start) => {
        const states = new Map(shop.states);
        const answer = shop.tryHold('gym', visit(start));
        shop.states = states;
        return answer;
      }),
  });
}
const one = (perCustomerLimitScope) => ({ perCustomerLimit: 1, perCustomerLimitScope });

it('counts bookings with the same start, and not those that merely overlap', () => {
  const shop = gym(one('start'));
  shop.book('01T10', 3);
  expect(shop.could('01T10', '01T11')).toEqual([REFUSED, 'ok']);
});

it('counts bookings that start on one local day, even if they ended early', () => {
  const shop = gym(one('day'));
  const booking = shop.book('01T10', 20);
  shop.now = ms('01T11');
  shop.act(endEarly, booking, {}, ADMIN);
  expect(shop.could('01T21', '01T22')).toEqual([REFUSED, 'ok']);
});

it('lets a customer book again once the first booking is over, where it counts what is still to come', () => {
  const shop = gym(one('upcoming'));
  shop.book('01T10');
  shop.now = ms('01T11') - 1;
  expect(shop.could('05T10')).toEqual([REFUSED]);
  shop.now++;
  const second = shop.book('05T10', 5);
  expect(shop.could('02T10', '09T10')).toEqual([REFUSED, REFUSED]);
  shop.now = ms('05T11');
  shop.act(endEarly, second, {}, ADMIN);
  expect(shop.could('09T10')).toEqual(['ok']);
});

it('follows a move, which cannot get around it', () => {
  const shop = gym(one('day'));
  const [first] = [shop.book('01T10'), shop.book('02T10')];
  expect(verdict(() => shop.act(moveBooking, first, { startsAt: ms('02T15') }))).toBe(REFUSED);
  shop.act(moveBooking, first, { startsAt: ms('03T15') });
  expect(shop.could('01T10', '03T10')).toEqual(['ok', REFUSED]);
});

it('lets a customer who is over a lowered limit move what they have', () => {
  const shop = gym({ ...one('upcoming'), perCustomerLimit: 2 });
  const [first] = [shop.book('01T10'), shop.book('02T10')];
  shop.offering('gym', one('upcoming'));
  expect(verdict(() => shop.act(moveBooking, first, { startsAt: ms('09T10') }))).toBe('ok');
});

it('keeps the old limit in force while older bookings are counted for another scope', () => {
  const shop = gym(one('start'));
  const older = shop.book('01T10');
  const definition = OfferingDefinition.parse({ name: 'gym', draws: [{ resourceId: 'gym' }], ...one('day') });
  expect(shop.decide((context) => prepareLimit(context, ADMIN, 'gym', definition))).toBe('day');
  shop.book('02T10');
  expect(shop.could('01T10', '02T15')).toEqual([REFUSED, 'ok']);

  shop.decide((context) => countInLimit(context, older.id, 'day'));
  shop.offering('gym', one('day'));
  expect(shop.could('01T15', '02T15', '03T15')).toEqual([REFUSED, REFUSED, 'ok']);
});
