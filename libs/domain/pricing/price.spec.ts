import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { Customer } from '../customer/customer.js';
import { MAX_AMOUNT } from '../money/money.js';
import { OfferingDefinition } from '../offering/definition.js';
import { changeQuantity } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';
import { withLines } from './format-1.js';
import { taxesOf, taxOfLines } from './lines.js';
import { shownLines } from './shown-lines.js';

const eur = (amount, per?, rules?) => ({ amount, currency: 'EUR', per, rules });
const NIGHTS = { type: 'nights' };
const included = (percent) => ({ percent, included: true });
const added = (percent) => ({ percent, included: false });

/** Its clock stands on Tuesday, 1 January 2030. */
const selling = (offering, timeZone = 'UTC') =>
  new Shop('2030-01-01T00:00:00Z').sell('it', offering, { capacity: 100, timeZone });
const hours = (from, to) => ({ startsAt: `2030-${from}:00Z`, endsAt: `2030-${to}:00Z` });
const stay = (from, to) => ({ checkIn: `2030-${from}`, checkOut: `2030-${to}` });
const AN_HOUR = hours('06-03T10:00', '06-03T11:00');
const linesOf = ({ cost }) => shownLines(cost.lines).map(({ description, amount }) => [description, amount]);
const day = (date) => Date.parse(`2030-${date}`) / 86_400_000;
const instant = (time) => Date.parse(`2030-${time}:00Z`);

describe('a price', () => {
  test('is per booking, hour or night, times the quantity', () => {
    const total = (offering, time) => selling(offering).hold('it', { ...time, quantity: 2 }).cost.total;

    expect(total({ price: eur(1000) }, hours('06-03T10:00', '06-03T11:30'))).toBe(2000);
    expect(total({ price: eur(1000, 'hour') }, hours('06-03T10:00', '06-03T10:50'))).toBe(1667);
    expect(total({ price: eur(1000, 'night'), timing: NIGHTS }, stay('06-03', '06-06'))).toBe(6000);
  });

  test('by the hour is never nothing, however short the time', () => {
    const time = { startsAt: '2030-06-03T10:00:00Z', endsAt: '2030-06-03T10:00:00.500Z' };
    expect(selling({ price: eur(2000, 'hour') }).hold('it', time).cost.total).toBe(1);
  });

  test('too large to count exactly is refused', () => {
    expect(() => selling({ price: eur(MAX_AMOUNT) }).hold('it', { ...AN_HOUR, quantity: 2 })).toThrow(
      'The total would be above',
    );
  });
});

describe('rate rules', () => {
  const peak = { name: 'Peak', amount: 3000, days: ['mon', 'fri'], from: '18:00', to: '02:00' };

  test("split an hourly booking where a rule begins, by the resource's clock", () => {
    const shop = selling({ price: eur(2000, 'hour', [peak]) }, 'Europe/Madrid');
    expect(linesOf(shop.hold('it', hours('06-03T15:00', '06-03T16:30')))).toEqual([
      ['it, 1 h', 2000],
      ['it (Peak), 30 min', 1500],
    ]);
  });

  test('that cross midnight belong to the day on which they begin', () => {
    const shop = selling({ price: eur(2000, 'hour', [peak]) });
    const total = (date) => shop.hold('it', hours(`${date}T01:00`, `${date}T02:00`)).cost.total;
    expect([total('06-07'), total('06-08')]).toEqual([2000, 3000]);
  });

  test('price a booking that is not hourly by its start', () => {
    const shop = selling({ price: eur(2000, 'booking', [peak]) });
    expect(shop.hold('it', hours('06-03T17:59', '06-03T22:00')).cost.total).toBe(2000);
  });

  test('that overlap do not add up: the first wins, and each night goes by its own date', () => {
    const rules = [
      { amount: 16_000, season: { from: '12-30', to: '01-02' } },
      { amount: 20_000, season: { from: '01-02', to: '01-03' } },
    ];
    const shop = selling({ price: eur(6_500, 'night', rules), timing: NIGHTS });
    expect(shop.hold('it', stay('01-02', '01-05')).cost.total).toBe(16_000 + 20_000 + 6_500);
  });

  test("can go by the time of sale, the days ahead and the customer's group", () => {
    const rules = [
      { amount: 1, group: 'Members' },
      { amount: 2, soldBefore: '2030-01-02T00:00:00Z' },
      { amount: 3, minDaysAhead: 30 },
    ];
    const shop = selling({ price: eur(4, 'booking', rules) });
    shop.decide((it) =>
      it.record(Customer, 'ann', { type: 'CustomerGroupsSet', data: { groups: ['members'] } }),
    );
    const total = (now, customerId = 'bob') => {
      shop.now = instant(now);
      return shop.hold('it', { ...AN_HOUR, customerId }).cost.total;
    };

    expect(total('01-01T00:00', 'ann')).toBe(1);
    expect(['01-01T23:59', '01-02T00:00', '05-04T23:59', '05-05T00:00'].map((now) => total(now))).toEqual([
      2, 3, 3, 4,
    ]);
  });

  const faultsIn = (rules, timing?) =>
    OfferingDefinition.safeParse({
      name: 'it',
      draws: [{ resourceId: 'it' }],
      timing,
      price: eur(
        1,
        'booking',
        rules.map((rule) => ({ amount: 2, ...rule })),
      ),
    }).error?.issues.map(({ path, message }) => `${path.slice(2).join('.')}: ${message}`);

  test.each([
    [[{}], undefined, '0: Give it a condition'],
    [[{ from: '10:00', to: '10:00' }], undefined, '0.to: Must differ'],
    [[{ from: '10:00' }], NIGHTS, '0.from: Not used by an offering with nights timing'],
    [[{ minNights: 2 }], undefined, '0.minNights: Not used'],
    [[{ days: ['mon'] }], { type: 'stock' }, '0.days: Not used'],
    [[{ minNights: 8 }], { ...NIGHTS, maxNights: 7 }, '0.minNights: No booking is longer than 7'],
    [[{ season: { from: '02-30', to: '03-01' } }], undefined, '0.season.from: Expected a month and a day'],
    [[{ days: ['mon'], ticketType: 'child' }], undefined, '0.ticketType: The offering has no ticket type'],
    [[{ days: ['sun'], dates: { from: '2030-06-03', to: '2030-06-05' } }], undefined, '0: No date meets'],
    [
      [{ minNights: 3, name: 'Short' }, { minNights: 7 }],
      NIGHTS,
      '1: It would never apply, because of "Short"',
    ],
    [
      [{ days: ['sat'] }, { days: ['sun'] }, { days: ['sat', 'sun'], group: 'vip' }],
      undefined,
      '2: It would never apply, because of rules.0 and rules.1',
    ],
    [
      [
        { from: '20:00', to: '03:00' },
        { days: ['fri'], from: '01:00', to: '02:00' },
      ],
      undefined,
      '1: It would never apply',
    ],
  ])('that can never apply are refused by name: %j', (rules, timing, fault) => {
    expect(faultsIn(rules, timing)).toContainEqual(expect.stringContaining(fault));
  });

  test.each([
    [[{ days: ['sat'], group: 'vip' }, { days: ['sat'] }]],
    [[{ season: { from: '03-01', to: '02-28' } }, { days: ['tue'] }]],
    [[{ dates: { from: '1970-01-01', to: '2040-01-01' } }, { days: ['tue'] }]],
  ])('that are only partly hidden are accepted: %j', (rules) => {
    expect(faultsIn(rules)).toBeUndefined();
  });
});

describe('ticket types', () => {
  const show = {
    price: eur(3000, 'booking', [{ amount: 2400, name: 'Early bird', minDaysAhead: 30 }]),
    ticketTypes: [
      { id: 'adult', name: 'Adult', amount: 3000 },
      { id: 'child', name: 'Child', amount: 1500 },
    ],
  };
  const family = [
    { type: 'child', quantity: 3 },
    { type: 'adult', quantity: 2 },
  ];

  test('have their own amounts, and share the capacity', () => {
    const booking = selling(show).hold('it', { ...AN_HOUR, quantity: undefined, tickets: family });

    expect(linesOf(booking)).toEqual([
      ['2 × Adult (Early bird)', 4800],
      ['3 × Child', 4500],
    ]);
    expect(booking.claims[0].units).toBe(5);
  });

  test('must add up to a quantity that is given, and be named when several of them change', () => {
    const shop = selling(show);
    const booking = shop.hold('it', { ...AN_HOUR, quantity: 5, tickets: family });

    expect(() => shop.hold('it', { ...AN_HOUR, quantity: 4, tickets: family })).toThrow('add up to 5');
    expect(() => shop.act(changeQuantity, booking, { quantity: 4 })).toThrow('tickets: ');
    expect(shop.act(changeQuantity, booking, { tickets: [family[1]] }).cost.total).toBe(4800);
  });
});

describe('tax', () => {
  test('that is included leaves the price as listed: three at 15.00 cost 45.00', () => {
    const shop = selling({ price: eur(1500), tax: included(19) });
    expect(shop.hold('it', { ...AN_HOUR, quantity: 3 }).cost).toMatchObject({ total: 4500, tax: 718 });
  });

  test('that is added is worked out once, on the whole with its add-ons, and rounded half up', () => {
    const addOns = [{ id: 'tea', name: 'Tea', amount: 5, maxQuantity: 2 }];
    const shop = selling({ price: eur(330), tax: added(7.5), addOns });
    const { cost } = shop.hold('it', { ...AN_HOUR, quantity: 5, addOns: [{ id: 'tea', quantity: 2 }] });
    expect(cost).toMatchObject({ total: 1785, tax: 125 });
  });

  test('on five lines of 99.00 including 22% is that on one line of five', () => {
    const shop = selling({ price: eur(9900), tax: included(22) });
    const lines = [1, 2, 3, 4, 5].flatMap(() => shop.hold('it', AN_HOUR).cost.lines);
    expect(taxOfLines(lines)).toBe(8926);
  });
});

describe('a stay with fees', () => {
  const room = {
    timing: NIGHTS,
    price: eur(10_700, 'night', [{ amount: 8_000, name: 'Week', minNights: 7 }]),
    tax: included(7),
    addOns: [
      { id: 'breakfast', name: 'Breakfast', amount: 1_000, per: 'night', tax: added(19) },
      { id: 'city', name: 'Tourist tax', amount: 250, per: 'person_night', required: true, tax: null },
    ],
  };
  const twoNights = { ...stay('06-03', '06-05'), guests: 2, addOns: [{ id: 'breakfast', quantity: 1 }] };

  test('has a line for each, and net and tax for each rate', () => {
    const booking = selling(room).hold('it', twoNights);

    expect(linesOf(booking)).toEqual([
      ['it, 2 nights', 21_400],
      ['Breakfast, 2 nights', 2_000],
      ['2 × Tourist tax, 2 nights', 1_000],
      ['Tax at 19%', 380],
    ]);
    expect(taxesOf(booking.cost.lines)).toEqual([
      { percent: 7, net: 20_000, tax: 1_400 },
      { percent: 19, net: 2_000, tax: 380 },
      { percent: 0, net: 1_000, tax: 0 },
    ]);
  });

  test('has as many of each after a move as it then has nights', () => {
    const shop = selling(room);
    const moved = shop.act(moveBooking, shop.hold('it', twoNights), {
      checkIn: day('07-01'),
      checkOut: day('07-04'),
    });
    expect(linesOf(moved).map(([, amount]) => amount)).toEqual([32_100, 3_000, 1_500, 570]);
  });

  test('can be given another total by staff alone, which is shared over its tax rates', () => {
    const shop = selling(room);
    const request = { ...twoNights, agreedTotal: { amount: 11_890 + 1_000 } };
    const { cost } = shop.hold('it', request, ADMIN);

    expect(cost).toMatchObject({ total: 12_890, tax: 700 + 190 });
    expect(shop.tryHold('it', request)).toBe('forbidden');
  });

  test.each([
    [12_890, 1_000],
    [30_000, 1_000],
    [1_000, 1_000],
    [400, 400],
    [0, 0],
  ])('at an agreed total of %d, has %d of tourist tax', (amount, untaxed) => {
    const { cost } = selling(room).hold('it', { ...twoNights, agreedTotal: { amount } }, ADMIN);
    expect([cost.total, taxesOf(cost.lines).at(-1)]).toEqual([amount, { percent: 0, net: untaxed, tax: 0 }]);
  });

  test('keeps no weekly rate when it is cut to two nights', () => {
    const shop = selling({ ...room, addOns: undefined });
    const week = shop.hold('it', stay('06-03', '06-10'));
    expect(
      [week, shop.act(moveBooking, week, { checkOut: day('06-05') })].map(({ cost }) => cost.total),
    ).toEqual([56_000, 21_400]);
  });

  test('must be as long as the offering asks, and begin on one of its days', () => {
    const shop = selling({ timing: { ...NIGHTS, minNights: 2, maxNights: 3, checkInDays: ['mon'] } });
    const verdicts = [
      stay('06-03', '06-04'),
      stay('06-03', '06-05'),
      stay('06-03', '06-07'),
      stay('06-04', '06-06'),
    ];

    expect(verdicts.map((time) => shop.tryHold('it', time))).toEqual([
      'not_offered',
      'ok',
      'not_offered',
      'not_offered',
    ]);
    expect(shop.starts('it', '2030-06-01T00:00:00Z', '2030-06-09T00:00:00Z')).toEqual([
      '2030-06-03T15:00:00.000Z',
    ]);
  });
});

describe('after prices have risen', () => {
  function bought(fields = {}) {
    const shop = selling({ price: eur(2000, 'hour') });
    const booking = shop.hold('it', { ...hours('06-03T10:00', '06-03T12:00'), ...fields }, ADMIN);
    shop.offering('it', { price: eur(3000, 'hour') });
    const move = (from, to, options = {}, caller?) =>
      shop.act(
        moveBooking,
        booking,
        { startsAt: instant(`06-03T${from}`), endsAt: instant(`06-03T${to}`), ...options },
        caller,
      ).cost.total;
    return { shop, booking, move };
  }

  test("time that a change keeps, keeps its price, and new time costs today's", () => {
    expect(bought().move('11:00', '14:00')).toBe(2000 + 2 * 3000);
  });

  test('so do the places that it keeps', () => {
    const { shop, booking } = bought();
    const totals = [3, 2, 1].map((quantity) => shop.act(changeQuantity, booking, { quantity }).cost.total);
    expect(totals).toEqual([16_000, 10_000, 4_000]);
  });

  test('a move by staff of the same length keeps the price, unless they ask', () => {
    expect(bought().move('15:00', '17:00', {}, ADMIN)).toBe(4000);
    expect(bought().move('15:00', '17:00', { reprice: true }, ADMIN)).toBe(6000);
    expect(bought().move('15:00', '17:00', { asCustomer: true }, ADMIN)).toBe(6000);
  });

  test('an agreed reduction shrinks with the booking, and does not grow with it', () => {
    const { move } = bought({ agreedTotal: { amount: 2000 } });
    expect([move('10:00', '13:00'), move('10:00', '10:30')]).toEqual([5000, 500]);
  });

  test('no new time is sold in a currency that the offering has left', () => {
    const { shop, move } = bought();
    shop.offering('it', { price: { ...eur(3000, 'hour'), currency: 'JPY' } });
    expect([verdict(() => move('10:00', '13:00')), move('10:00', '11:00')]).toEqual(['not_offered', 2000]);
  });
});

test('a cost that was stored without lines gets lines that sum to it', () => {
  const terms = { price: eur(330, 'hour'), tax: added(7.5) };
  const purchase = {
    time: { startsAt: 0, endsAt: 3_600_000 },
    quantity: 5,
    addOns: [{ id: 'tea', name: 'Tea', amount: 5, quantity: 2 }],
  };

  expect(linesOf({ cost: withLines({ total: 1785, tax: 125 }, terms, purchase) })).toEqual([
    ['5 × Booking, 1 h', 1650],
    ['2 × Tea', 10],
    ['Tax at 7.5%', 125],
  ]);
});
