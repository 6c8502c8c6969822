import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { Offering } from '../offering/offering.js';
import { outdatedSlots } from '../offering/slot-clock.js';
import { iso } from '../time.js';
import { followZone, settleOutdatedSlots } from './follow-zone.js';
import { changeListing } from './manage-resource.js';
import { mismatchesOf } from './out-of-step.js';
import { BookingsNeeded } from './sold-slots.js';

const monthly = (startsAt, endsAt, count) => ({
  timing: { type: 'slots', slots: [{ startsAt, endsAt, repeat: `FREQ=MONTHLY;COUNT=${count}` }] },
  holdSeconds: 3_600,
});
const read = (shop) => shop.decide((context) => context.read(Offering, 'class'));
const hoursOf = (shop) => [...read(shop).slots.keys()].map((start) => iso(start).slice(5, 13));

describe('when a resource gets another zone', () => {
  const offering = monthly('2031-03-05T09:00:00Z', '2031-03-05T10:00:00Z', 2);
  const follow = (shop) => shop.decide((context) => followZone(context, 'class', 'class'));
  const newShop = () => new Shop('2031-01-01T00:00Z').sell('class', offering);

  test('its repeats follow the new clock, and a save that changes nothing moves nothing', () => {
    const shop = newShop();
    shop.hold('class', { startsAt: '2031-03-05T09:00:00Z' });
    follow(shop.resource('class', { timeZone: 'Europe/Berlin' }));
    expect(hoursOf(shop)).toEqual(['03-05T09', '04-05T08']);
    const { length } = shop.events;
    expect(shop.offering('class', offering).events).toHaveLength(length);
  });

  test("a new resource with a deleted one's id lends its zone to none of the old offerings", () => {
    const madrid = { timeZone: 'Europe/Madrid' };
    const draws = [{ anyOf: ['one', 'two'] }];
    const shop = new Shop('2031-01-01T00:00Z').resource('one', madrid).resource('two', madrid);
    shop.offering('stay', { draws, timing: { type: 'nights' } }).offering('class', { draws, ...offering });
    shop.decide((context) => changeListing(context, ADMIN, 'one', 'deleted'));
    shop.resource('one', { timeZone: 'Asia/Tokyo' }).decide((context) => followZone(context, 'one', 'class'));
    expect(hoursOf(shop)).toEqual(['03-05T09', '04-05T08']);
    const { time, timeZone } = shop.hold('stay', { checkIn: '2031-07-01', checkOut: '2031-07-02' });
    expect([iso(time.startsAt), timeZone]).toEqual(['2031-07-01T13:00:00.000Z', 'Europe/Madrid']);
  });

  test('it is refused if a sold slot would move', () => {
    const shop = newShop();
    shop.hold('class', { startsAt: '2031-04-05T09:00:00Z' });
    shop.resource('class', { timeZone: 'Europe/Berlin' });
    expect(verdict(() => follow(shop))).toBe('capacity_in_use');
    expect(() => follow(shop)).toThrow('The slots of class cannot follow the new time zone.');
  });
});

describe('slots saved under zone rules that have since changed', () => {
  const zone = 'America/Vancouver';
  const offering = monthly('2031-02-18T18:00:00Z', '2031-02-18T19:00:00Z', 2);
  const outdated = (shop) =>
    outdatedSlots(read(shop), zone, shop.now).map(({ startsAt }) => iso(startsAt).slice(5, 13));
  function settle(shop, how, known?) {
    try {
      shop.decide((context) => settleOutdatedSlots(context, ADMIN, 'class', { how, known }));
    } catch (error) {
      if (!(error instanceof BookingsNeeded)) throw error;
      settle(shop, how, { stamp: error.stamp, ids: [] });
    }
  }

  /** Vancouver used to keep the clock of Los Angeles. The class is at 10:00. */
  function savedUnderOldRules() {
    const shop = new Shop('2031-01-01T00:00Z').sell('class', offering, { timeZone: 'America/Los_Angeles' });
    const booking = shop.hold('class', { startsAt: '2031-02-18T18:00:00Z' });
    return { shop: shop.resource('class', { timeZone: zone }), booking };
  }

  test('are found, and stay where they are through an edit of something else', () => {
    const { shop } = savedUnderOldRules();
    shop.offering('class', { ...offering, name: 'Yoga' });
    expect(hoursOf(shop)).toEqual(['02-18T18', '03-18T17']);
    expect(outdated(shop)).toEqual(['02-18T18']);
  });

  test('go back to the time that was meant, while their bookings keep their instants and are listed', () => {
    const { shop, booking } = savedUnderOldRules();
    settle(shop, 'update');
    expect([hoursOf(shop), outdated(shop)]).toEqual([['02-18T17', '03-18T17'], []]);
    expect(shop.read(booking).time).toEqual(booking.time);
    expect(shop.decide((context) => mismatchesOf(context, booking))).toContainEqual(
      expect.objectContaining({ code: 'not_a_slot' }),
    );
  });

  test('a booking that is left behind counts in a slot that is added over it later', () => {
    const { shop } = savedUnderOldRules();
    settle(shop, 'update');
    const slots = [{ startsAt: '2031-02-18T18:30:00Z', endsAt: '2031-02-18T19:30:00Z', capacity: 1 }];
    shop
      .resource('class', { timeZone: zone, capacity: 5 })
      .offering('class', { timing: { type: 'slots', slots } });
    expect(shop.tryHold('class', { startsAt: slots[0].startsAt })).toBe('slot_taken');
  });

  test('so are repeats that log format 1 left behind when their resource changed zone', () => {
    const shop = new Shop('2031-01-01T00:00Z');
    shop.sell('class', monthly('2031-03-05T09:00:00Z', '2031-03-05T10:00:00Z', 2));
    shop.states.set('offering-class', { ...read(shop), offsets: undefined });
    const strays = (zone) => outdatedSlots(read(shop), zone, shop.now).map(({ startsAt }) => iso(startsAt));
    expect(strays('UTC')).toEqual([]);
    shop.resource('class', { timeZone: 'Europe/Berlin' });
    expect(strays('Europe/Berlin')).toEqual(['2031-04-05T09:00:00.000Z']);
    settle(shop, 'update');
    expect([hoursOf(shop), strays('Europe/Berlin')]).toEqual([['03-05T09', '04-05T08'], []]);
  });

  test('or are kept as they are', () => {
    const { shop } = savedUnderOldRules();
    settle(shop, 'keep');
    expect([hoursOf(shop), outdated(shop)]).toEqual([['02-18T18', '03-18T17'], []]);
  });
});
