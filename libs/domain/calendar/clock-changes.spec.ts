import fc from 'fast-check';
import { DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop } from '../../../test/support/shop.js';
import { balanceChargeAt } from '../collecting/scheduled-charge.js';
import { deliveryEndsAt } from '../guest/delivery.js';
import { offeringFor } from '../offering/offering.js';
import { supplyOf } from '../offering/on-offer.js';
import { searchInParts, summariseDays, windowOfDays } from '../offering/search.js';
import { moveBooking } from '../selling/move.js';
import { iso } from '../time.js';

const CHICAGO = { timeZone: 'America/Chicago' };
const hoursOf = ({ time }) => (time.endsAt - time.startsAt) / HOUR;

/** What the clock shows, by the runtime's own rules. The dates below are past or settled, so every runtime agrees. */
const clocks = {};
function shown(timeZone, instant) {
  clocks[timeZone] ??= new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return clocks[timeZone].format(instant);
}

function search(shop, id, date, days = 1) {
  const supply = shop.decide((context) => supplyOf(context, offeringFor(context, ADMIN, id)));
  const [first, last] = [0, days - 1].map((more) => Date.parse(date) / DAY + more);
  const window = windowOfDays(supply, first, last);
  const slots = [...searchInParts(supply, { caller: ADMIN, rangeMinutes: 60, window })].flat();
  return { slots, window, days: summariseDays(supply, first, last, slots) };
}

const spans = (shop, id, date, zone = CHICAGO.timeZone) =>
  search(shop, id, date).slots.map(({ time }) =>
    [time.startsAt, time.endsAt].map((instant) => shown(zone, instant).slice(11)).join('-'),
  );

test('opening hours follow current zone rules: 10:00 in Vancouver is 17:00Z in November 2031', () => {
  const hours = { timeZone: 'America/Vancouver', openingHours: daily('10:00', '11:00') };
  const shop = new Shop('2031-01-01T00:00Z').sell('room', { timing: grid(60) }, hours);
  expect(shop.starts('room', '2031-11-18T00:00Z', '2031-11-19T00:00Z')).toEqual(['2031-11-18T17:00:00.000Z']);
});

describe('a grid keeps to the wall clock at both ends', () => {
  const price = { amount: 100, currency: 'USD', per: 'hour' };
  const shopOf = (timing) => new Shop('2031-01-01T00:00Z').sell('van', { timing, price }, CHICAGO);

  test('a day is 23 or 25 hours when the clocks change, and an hourly price counts those hours', () => {
    const shop = shopOf(grid(1_440));
    const days = ['03-09T06', '03-10T05', '11-02T05', '11-03T06'].map((start) =>
      shop.hold('van', { startsAt: `2031-${start}:00:00Z` }),
    );
    expect(days.map(hoursOf)).toEqual([23, 24, 25, 24]);
    expect(days.map(({ cost }) => cost.total)).toEqual([2_300, 2_400, 2_500, 2_400]);
    expect(spans(shop, 'van', '2031-11-02')).toEqual(['00:00-00:00']);
  });

  test('a two-hour grid stays on even hours', () => {
    const shop = shopOf(grid(120));
    const usual = spans(shop, 'van', '2031-03-08');
    expect(spans(shop, 'van', '2031-03-09')).toEqual(['00:00-03:00', '03:00-04:00', ...usual.slice(2)]);
    expect(spans(shop, 'van', '2031-11-02')).toEqual(usual);
  });

  test('an hourly grid sells the repeated hour twice and the skipped one never', () => {
    const shop = shopOf(grid(60));
    const lengths = (date) => search(shop, 'van', date).slots.map(hoursOf);
    expect(lengths('2031-03-09')).toEqual(Array(23).fill(1));
    expect(lengths('2031-11-02')).toEqual(Array(25).fill(1));
  });

  test('a booking that moves on or off such a day keeps the length that was bought', () => {
    const shop = shopOf(grid(1_440));
    const booking = shop.hold('van', { startsAt: '2031-03-09T06:00:00Z' });
    shop.offering('van', { timing: grid(720), price });
    const lengths = ['03-20T05', '11-02T05', '11-05T06', '03-09T06'].map((start) =>
      hoursOf(shop.act(moveBooking, booking, { startsAt: Date.parse(`2031-${start}:00:00Z`) })),
    );
    expect(lengths).toEqual([24, 25, 24, 23]);
  });
});

describe('a recurring slot keeps to the wall clock at both ends', () => {
  const shopOf = (startsAt, endsAt, repeat, resource = CHICAGO) =>
    new Shop('2031-01-01T00:00Z').sell(
      'club',
      { timing: { type: 'slots', slots: [{ startsAt, endsAt, repeat }] } },
      resource,
    );

  test.each([
    [
      'a night that is short',
      '03-07T22:00-06:00',
      '03-08T06:00-06:00',
      'FREQ=DAILY;COUNT=3',
      '03-08',
      ['22:00-06:00'],
    ],
    [
      'a night after a short first one',
      '03-08T22:00-06:00',
      '03-09T06:00-05:00',
      'FREQ=DAILY;COUNT=3',
      '03-09',
      ['22:00-06:00'],
    ],
    [
      'a skipped start',
      '03-08T02:30-06:00',
      '03-08T03:00-06:00',
      'FREQ=DAILY;COUNT=3',
      '03-09',
      ['03:30-04:00'],
    ],
    [
      'a skipped start that meets the next',
      '03-08T02:00-06:00',
      '03-08T03:00-06:00',
      'FREQ=DAILY;BYHOUR=2,3;COUNT=6',
      '03-09',
      ['03:00-04:00'],
    ],
    [
      'a repeated start',
      '11-01T01:00-05:00',
      '11-01T01:30-05:00',
      'FREQ=DAILY;COUNT=3',
      '11-02',
      ['01:00-01:30'],
    ],
    [
      'every eight hours',
      '11-01T00:00-05:00',
      '11-01T08:00-05:00',
      'FREQ=HOURLY;INTERVAL=8;COUNT=9',
      '11-02',
      ['00:00-08:00', '08:00-16:00', '16:00-00:00'],
    ],
    [
      'every hour',
      '11-02T00:00-05:00',
      '11-02T01:00-05:00',
      'FREQ=HOURLY;COUNT=3',
      '11-02',
      ['00:00-01:00', '01:00-01:00', '01:00-02:00'],
    ],
    [
      'UNTIL as a date, all of it',
      '03-07T23:00-06:00',
      '03-07T23:30-06:00',
      'FREQ=DAILY;UNTIL=20310309',
      '03-09',
      ['23:00-23:30'],
    ],
    [
      'UNTIL as a date, and no more',
      '03-07T00:00-06:00',
      '03-07T00:30-06:00',
      'FREQ=DAILY;UNTIL=20310309',
      '03-10',
      [],
    ],
    [
      'UNTIL as an instant',
      '03-07T23:00-06:00',
      '03-07T23:30-06:00',
      'FREQ=DAILY;UNTIL=20310310T035959Z',
      '03-09',
      [],
    ],
  ])('%s', (_, startsAt, endsAt, repeat, date, expected) => {
    const [from, to] = [startsAt, endsAt].map((text) => iso(Date.parse(`2031-${text}`)));
    expect(spans(shopOf(from, to, repeat), 'club', `2031-${date}`)).toEqual(expected);
  });

  test('by current zone rules', () => {
    const shop = shopOf('2031-07-01T17:00:00Z', '2031-07-01T18:00:00Z', 'FREQ=MONTHLY;COUNT=6', {
      timeZone: 'America/Vancouver',
    });
    expect(shop.starts('club', '2031-12-01T00:00Z', '2031-12-02T00:00Z')).toEqual([
      '2031-12-01T17:00:00.000Z',
    ]);
  });
});

/** The local date of each change. Midnight is skipped or repeated in most, and Lord Howe moves by half an hour. */
const CHANGES = [
  ['Australia/Lord_Howe', '2024-04-07'],
  ['Australia/Lord_Howe', '2024-10-06'],
  ['America/Santiago', '2024-04-06'],
  ['America/Santiago', '2024-09-08'],
  ['America/Havana', '2024-03-10'],
  ['America/Havana', '2024-11-03'],
  ['Africa/Cairo', '2024-04-26'],
  ['Africa/Cairo', '2024-10-31'],
  ['Africa/Casablanca', '2024-03-10'],
  ['Africa/Casablanca', '2024-04-14'],
  ['Pacific/Chatham', '2024-04-07'],
  ['Pacific/Chatham', '2024-09-29'],
  ['Antarctica/Troll', '2024-10-27'],
  ['Asia/Kathmandu', '2024-06-01'],
];

describe.each(CHANGES)('in %s around %s', (timeZone, date) => {
  const day = Date.parse(date) / DAY;
  const dateOf = (day) => iso(day * DAY).slice(0, 10);
  const eve = dateOf(day - 1);
  const shopOf = (offering, resource = {}) =>
    new Shop(iso((day - 5) * DAY)).sell('it', offering, { timeZone, ...resource });
  const holdEach = (shop, slots) =>
    new Set(slots.map(({ time }) => shop.tryHold('it', { startsAt: iso(time.startsAt) })));

  test('slots that touch on other days still touch, can all be sold, and count on the date that the clock shows', () => {
    for (const minutes of [120, 180, 480, 1_440]) {
      const shop = shopOf({ timing: grid(minutes) });
      const { slots, window, days } = search(shop, 'it', eve, 3);
      const edges = [window.startsAt, ...slots.map(({ time }) => time.endsAt)];
      expect([...slots.map(({ time }) => time.startsAt), window.endsAt]).toEqual(edges);
      expect(holdEach(shop, slots)).toEqual(new Set(['ok']));
      const on = (day) => slots.filter(({ time }) => shown(timeZone, time.startsAt).startsWith(dateOf(day)));
      expect(days.map((each) => each.slots)).toEqual(days.map((each) => on(each.day).length));
    }
  });

  test('a rule that repeats gives the times of the grid with its step', () => {
    for (const [minutes, rule] of [
      [30, 'MINUTELY;INTERVAL=30'],
      [180, 'HOURLY;INTERVAL=3'],
      [1_440, 'DAILY'],
    ]) {
      const times = (shop) =>
        search(shop, 'it', eve, 3).slots.map(({ time }) => [time.startsAt, time.endsAt]);
      const onGrid = times(shopOf({ timing: grid(minutes) }));
      const [startsAt, endsAt] = onGrid[0].map(iso);
      const slots = [{ startsAt, endsAt, repeat: `FREQ=${rule};COUNT=${onGrid.length}` }];
      expect(times(shopOf({ timing: { type: 'slots', slots } }))).toEqual(onGrid);
    }
  });

  test.each([
    ['day', 10],
    ['hour', 13],
  ])('two bookings compete for a draw per %s exactly when the clock shows the same one', (per, digits) => {
    const { window } = search(shopOf({}), 'it', date);
    const quarters = fc
      .integer({ min: -8, max: 20 })
      .chain((near) =>
        fc.constantFrom(window.startsAt, window.endsAt - 2 * HOUR).map((edge) => edge + near * 15 * MINUTE),
      );
    // The hour that comes twice is two hours, so an hour also ends where the clock jumps.
    const offsetAt = (instant) => Date.parse(`${shown(timeZone, instant)}Z`) - instant;
    const unitOf = (instant) =>
      `${shown(timeZone, instant).slice(0, digits)} ${per === 'hour' && offsetAt(instant)}`;
    fc.assert(
      fc.property(quarters, fc.integer({ min: -5, max: 5 }), (first, apart) => {
        const shop = shopOf({ draws: [{ resourceId: 'it', per }] });
        const hold = (start) =>
          shop.tryHold('it', { startsAt: iso(start), endsAt: iso(start + 15 * MINUTE) });
        const second = first + apart * 15 * MINUTE;
        expect([hold(first), hold(second)]).toEqual([
          'ok',
          unitOf(first) === unitOf(second) ? 'slot_taken' : 'ok',
        ]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a horizon of days ends at the time that the clock shows now, and notice is real time', () => {
    const shop = shopOf({ timing: grid(30), horizonDays: 3, noticeMinutes: 2 * 24 * 60 });
    shop.now = search(shop, 'it', eve).window.startsAt + 12 * HOUR;
    const starts = shop.starts('it', iso(shop.now), iso(shop.now + 5 * DAY)).map(Date.parse);
    expect(starts[0]).toBe(shop.now + 48 * HOUR);
    expect(shown(timeZone, starts.at(-1))).toBe(`${dateOf(day + 2)} 12:00`);
  });

  test('a balance is charged so many days before the start, at the same time on the clock', () => {
    const deposit = { percent: 10, chargeBalanceDaysBefore: 4 };
    const shop = shopOf({
      timing: { type: 'nights' },
      price: { amount: 900, currency: 'EUR', per: 'night' },
      deposit,
    });
    const booking = shop.hold('it', { checkIn: dateOf(day + 2), checkOut: dateOf(day + 3) });
    const chargeAt = balanceChargeAt({
      ...booking,
      status: 'confirmed',
      account: { canChargeBalance: true },
    });
    expect(shown(timeZone, chargeAt)).toBe(`${dateOf(day - 2)} 15:00`);
  });

  test('stays follow one another, and a delivery link lasts to the very end of its day', () => {
    const shop = shopOf({ timing: { type: 'nights', checkIn: '00:00', checkOut: '00:00' } });
    for (const night of [day - 1, day, day + 1]) {
      const booking = shop.hold('it', { checkIn: dateOf(night), checkOut: dateOf(night + 1) });
      const end = deliveryEndsAt(booking, night);
      expect(booking.time.endsAt).toBe(end);
      expect([end - 1, end].map((at) => shown(timeZone, at).slice(0, 10))).toEqual(
        [night, night + 1].map(dateOf),
      );
    }
  });
});
