import fc from 'fast-check';
import { DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { EVERY_DAY, grid, Shop } from '../../../test/support/shop.js';
import { iso } from '../time.js';

/** Everything here falls on a quarter of an hour, so the oracle can treat time as a row of ticks. */
const TICK = 15 * MINUTE;
const TICKS_PER_DAY = DAY / TICK;

/** Each zone on a date near which its clocks change, if they do. The dates are past, so every runtime agrees on them. */
const PLACES = [
  ['Europe/Berlin', '2024-03-31'],
  ['Europe/Berlin', '2024-10-27'],
  ['America/St_Johns', '2024-03-10'],
  ['America/St_Johns', '2024-11-03'],
  ['Australia/Lord_Howe', '2024-04-06'],
  ['Australia/Lord_Howe', '2024-10-05'],
  ['Pacific/Chatham', '2024-04-06'],
  ['Pacific/Chatham', '2024-09-28'],
  ['America/Havana', '2024-03-10'],
  ['America/Havana', '2024-11-03'],
  ['America/Santiago', '2024-04-07'],
  ['America/Santiago', '2024-09-08'],
  ['Africa/Cairo', '2024-04-26'],
  ['Africa/Cairo', '2024-10-31'],
  ['Africa/Casablanca', '2024-03-10'],
  ['Asia/Kathmandu', '2024-06-01'],
  ['Pacific/Kiritimati', '2024-06-01'],
].map(([timeZone, date]) => {
  const day = Date.parse(date) / DAY;
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const ticks = range((day - 5) * TICKS_PER_DAY, (day + 6) * TICKS_PER_DAY);
  const clock = ticks.map((tick) => Date.parse(`${format.format(tick * TICK).replace(' ', 'T')}Z`) / TICK);

  /** Reads along the clock on the wall. A time that it skips comes as long after the jump as it would have. */
  function tickAt(wall) {
    const index = clock.findIndex((shown) => shown >= wall);
    return clock[index] === wall ? ticks[index] : ticks[index - 1] + wall - clock[index - 1];
  }
  const ticksAt = (wall) => ticks.filter((_, index) => clock[index] === wall);
  const shift = Math.abs(clock.at(-1) - ticks.at(-1) - (clock[0] - ticks[0]));
  return { timeZone, day, tickAt, ticksAt, shift, [fc.toStringMethod]: () => `${timeZone} ${date}` };
});

function range(from, to, step = 1) {
  return Array.from(
    { length: Math.max(0, Math.ceil((to - from) / step)) },
    (_, index) => from + index * step,
  );
}

const int = (min, max) => fc.integer({ min, max });
const clockTime = (ticks) => iso(ticks * TICK).slice(11, 16);
const asHours = ([opens, closes]) => ({ opens: clockTime(opens), closes: clockTime(closes) });

/** One or two periods within 24 hours. Half of the edges fall in the small hours, when clocks change. */
const periods = fc
  .uniqueArray(fc.oneof(int(0, 16), int(0, TICKS_PER_DAY - 1)), { minLength: 4, maxLength: 4 })
  .map((edges) => edges.sort((a, b) => a - b))
  .chain(([a, b, c, d]) =>
    fc.constantFrom(
      [[a, d]],
      [[d, b + TICKS_PER_DAY]],
      [
        [a, b],
        [c, d],
      ],
      [
        [a, b],
        [b, d],
      ],
      [
        [b, c],
        [d, a + TICKS_PER_DAY],
      ],
    ),
  );

const scenarios = fc.record({
  place: fc.constantFrom(...PLACES),
  hours: periods,
  days: fc.subarray(EVERY_DAY, { minLength: 5 }),
  override: fc.record({ offset: int(-2, 2), hours: fc.oneof(periods, fc.constant([])) }),
  closure: fc.record({ offset: int(0, 250), length: int(1, 12) }),
  duration: int(1, 10),
  step: int(1, 7),
  before: int(0, 3),
  after: int(0, 3),
  notice: int(0, 40),
  capacity: int(1, 2),
  sold: fc.array(fc.nat(), { maxLength: 8 }),
});

/** The starts that should be on offer, each with its end. It shares no code and no zone library with the product. */
function startsOnOffer({ place, hours, days, override, closure, duration, step, notice }, first, last) {
  const open = new Set();
  const ends = new Map();
  for (const day of range(place.day - 3, place.day + 4)) {
    const weekday = new Date(day * DAY).toUTCString().slice(0, 3).toLowerCase();
    const today = day === place.day + override.offset ? override.hours : days.includes(weekday) ? hours : [];
    for (const period of today) {
      const [opens, closes] = period.map((edge) => place.tickAt(day * TICKS_PER_DAY + edge));
      for (const tick of range(opens, closes)) open.add(tick);
      const [from, to] = period.map((edge) => day * TICKS_PER_DAY + edge);
      for (const wall of range(from, to + place.shift, step)) {
        for (const start of step <= place.shift ? place.ticksAt(wall) : [place.tickAt(wall)]) {
          if (start < opens || start >= closes || ends.has(start)) continue;
          ends.set(start, duration <= place.shift ? start + duration : place.tickAt(wall + duration));
        }
      }
    }
  }
  for (const tick of range(0, closure.length)) open.delete(first + closure.offset + tick);
  const offered = range(first + notice, last).filter(
    (start) => ends.has(start) && range(start, ends.get(start)).every((tick) => open.has(tick)),
  );
  return { offered, ends };
}

function shopFor({ place, hours, days, override, closure, duration, step, ...more }, first) {
  const closed = [0, closure.length].map((ticks) => iso((first + closure.offset + ticks) * TICK));
  return new Shop(iso(first * TICK)).sell(
    'room',
    {
      timing: grid(duration * 15, step * 15),
      bufferBeforeMinutes: more.before * 15,
      bufferAfterMinutes: more.after * 15,
      noticeMinutes: more.notice * 15,
    },
    {
      capacity: more.capacity,
      timeZone: place.timeZone,
      openingHours: hours.map((period) => ({ days, ...asHours(period) })),
      overrides: [
        { date: iso((place.day + override.offset) * DAY).slice(0, 10), hours: override.hours.map(asHours) },
      ],
      closures: [{ startsAt: closed[0], endsAt: closed[1] }],
    },
  );
}

test('in any zone, with any hours and buffers, the right slots are listed, each can be held, and no other can', () => {
  const seen = { ok: 0, slot_taken: 0, not_offered: 0 };
  const check = (scenario) => {
    const { place, before, after, capacity, sold } = scenario;
    const [first, last] = [place.day - 1, place.day + 2].map((day) => day * TICKS_PER_DAY);
    const shop = shopFor(scenario, first);
    const { offered, ends } = startsOnOffer(scenario, first, last);
    const hold = (start, quantity) => shop.tryHold('room', { startsAt: iso(start * TICK), quantity });

    const used = {};
    const occupied = (start) => range(start - before, ends.get(start) + after);
    const available = (start) => capacity - Math.max(...occupied(start).map((tick) => used[tick] ?? 0));
    for (const start of sold.map((pick) => offered[pick % offered.length])) {
      if (!start || !available(start)) continue;
      expect(hold(start, 1)).toBe('ok');
      for (const tick of occupied(start)) used[tick] = (used[tick] ?? 0) + 1;
    }

    expect(Object.entries(shop.slots('room', iso(first * TICK - HOUR), iso(last * TICK)))).toEqual(
      offered.map((start) => [iso(start * TICK), available(start)]),
    );

    const { states } = shop;
    const verdicts = (start) =>
      [available(start) || 1, available(start) + 1].map((quantity) => {
        shop.states = new Map(states);
        const verdict = hold(start, quantity);
        seen[verdict]++;
        return verdict;
      });
    const expected = (start) =>
      offered.includes(start)
        ? [available(start) ? 'ok' : 'slot_taken', 'slot_taken']
        : ['not_offered', 'not_offered'];
    const everyTick = range(first - 4, last);
    expect(everyTick.map(verdicts)).toEqual(everyTick.map(expected));
  };
  fc.assert(fc.property(scenarios, check), { seed: 1, numRuns: 80 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
});
