import fc from 'fast-check';
import { at, DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop, verdict } from '../../../test/support/shop.js';
import { CUSTOMER } from '../access/principal.js';
import { joinWaitlist } from '../queueing/join.js';
import { confirmBooking } from '../selling/actions.js';
import { iso } from '../time.js';
import { SearchMemory } from './search-memory.js';

const START = Date.parse(at('00:00'));
const hour = (n) => iso(START + n * HOUR);
const int = (min, max) => fc.integer({ min, max });

function club(offering = {}) {
  const shop = new Shop().resource('a', { openingHours: daily('02:00', '20:00') }).resource('b');
  const define = (more) =>
    shop.offering('club', {
      draws: [{ anyOf: ['a', 'b'] }],
      timing: grid(120, 60),
      waitlist: { depth: 5 },
      ...offering,
      ...more,
    });
  return { shop: define(), define };
}

const steps = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('hold', 'buy', 'wait'), int(8, 26)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('tick'), fc.constantFrom(5, 10, 15, 90, 300)) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('close', 'grow', 'notice'), int(1, 3)) },
);
const searches = fc.record({ from: int(0, 20), hours: int(1, 30), walkIn: fc.boolean() });
const offerings = fc.constantFrom(
  {},
  { bufferBeforeMinutes: 90, bufferAfterMinutes: 30 },
  { lateEntry: true, horizonDays: 1 },
  {
    timing: {
      type: 'slots',
      slots: [9, 10, 14, 25].map((n) => ({ startsAt: hour(n), endsAt: hour(n + 2), capacity: 1 })),
    },
  },
);

test('whatever is sold, lapses, queues or is edited, a search that remembers finds what a new one does', () => {
  const check = (offering, story) => {
    const { shop, define } = club(offering);
    const memory = new SearchMemory();
    const wish = (n) => ({
      offeringId: 'club',
      customerId: shop.newId(),
      quantity: 1,
      startsAt: START + n * HOUR,
    });
    const actions = {
      hold: (n) => shop.hold('club', { startsAt: hour(n) }),
      buy: (n) => shop.act(confirmBooking, actions.hold(n)),
      wait: (n) => shop.decide((context) => joinWaitlist(context, CUSTOMER, wish(n), shop.newId)),
      tick: (minutes) => (shop.now += minutes * MINUTE),
      close: (n) => shop.resource('a', { openingHours: daily('02:00', `1${n}:00`) }),
      grow: (capacity) => shop.resource('b', { capacity }),
      notice: (n) => define({ noticeMinutes: n * 200 }),
    };
    for (const [[action, n], { from, hours, walkIn }] of story) {
      verdict(() => actions[action](n));
      const search = [
        'club',
        hour(from),
        hour(from + hours),
        walkIn ? { caller: ADMIN, immediate: true } : {},
      ];
      expect(shop.slots(...search, memory)).toEqual(shop.slots(...search));
    }
  };
  const stories = fc.array(fc.tuple(steps, searches), { minLength: 30, maxLength: 40 });
  fc.assert(fc.property(offerings, stories, check), { seed: 1, numRuns: 40 });
});

test('a sale makes a search work out again only the slots that it touches', () => {
  const { shop } = club();
  const memory = new SearchMemory();
  const recall = memory.recall.bind(memory);
  const remembered = [];
  memory.recall = (...given) => {
    const slots = recall(...given);
    remembered.push(slots.size);
    return slots;
  };
  const search = () => shop.slots('club', hour(24), iso(START + 2 * DAY), {}, memory);
  search();
  search();
  shop.hold('club', { startsAt: hour(34) });
  expect(search()[hour(33)]).toBe(1);
  expect(remembered).toEqual([0, 24, 21]);
});

test('a search plans the waitlist for the time that its slots take, and reads no other entry', () => {
  const shop = new Shop().sell('room', { timing: grid(300, 60), waitlist: { depth: 5 } });
  const [today] = [14, 38].map((n) => {
    shop.hold('room', { startsAt: hour(n) });
    const wish = { offeringId: 'room', customerId: shop.newId(), quantity: 1, startsAt: START + n * HOUR };
    return shop.decide((context) => joinWaitlist(context, CUSTOMER, wish, shop.newId));
  });
  shop.now += HOUR;
  const read = new Set();
  const get = shop.states.get.bind(shop.states);
  shop.states.get = (stream) => (read.add(stream), get(stream));
  // The holds have lapsed. The start at 10:00 runs into the first entry's time, long after the range has ended.
  expect(shop.slots('room', hour(9), hour(10.5))).toEqual({ [hour(9)]: 1, [hour(10)]: 0 });
  expect([...read].filter((stream) => stream.startsWith('waitlist-'))).toEqual([`waitlist-${today.id}`]);
});
