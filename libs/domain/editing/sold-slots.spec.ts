import fc from 'fast-check';
import { at, between, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, grid, Shop, verdict } from '../../../test/support/shop.js';
import { sized } from '../../../test/support/size.js';
import { Verifier } from '../../audit/verify/verifier.js';
import { OfferingDefinition } from '../offering/definition.js';
import { bookableSlots } from '../offering/listed-slots.js';
import { Offering } from '../offering/offering.js';
import { orRefusal } from '../refusal.js';
import { cancelBooking, confirmBooking } from '../selling/actions.js';
import { changeQuantity } from '../selling/cart-lines.js';
import { moveBooking } from '../selling/move.js';
import { iso } from '../time.js';
import { defineOffering } from './define-offering.js';
import { changeListing } from './manage-resource.js';
import { mismatchesOf } from './out-of-step.js';
import { BookingsNeeded, countLate, mayHaveUncounted } from './sold-slots.js';

const TEN = between('10:00', '11:00');
const slots = (...list) => ({ timing: { type: 'slots', slots: list } });
const room = (offering = {}) => new Shop().sell('room', offering, { capacity: 10 });
const book = (shop, hold) => shop.act(confirmBooking, shop.hold('room', hold));

describe('when a range is made into slots', () => {
  test('its bookings fill the slots, and give their places back when they go', () => {
    const shop = room();
    const [cancelled, moved] = [book(shop, TEN), book(shop, TEN), shop.hold('room', TEN)];
    shop.offering('room', slots({ ...TEN, capacity: 3 }, { ...between('12:00', '13:00'), capacity: 3 }));
    expect(shop.tryHold('room', TEN)).toBe('slot_taken');
    shop.act(cancelBooking, cancelled);
    shop.act(moveBooking, moved, { startsAt: Date.parse(at('12:00')) });
    expect(Object.values(shop.slots('room'))).toEqual([2, 2]);
  });

  test('a booking counts in every slot that it overlaps, and in one that is added later', () => {
    const shop = room();
    book(shop, { ...between('10:30', '12:30'), quantity: 2 });
    const hourly = ['10', '11', '12', '13'].map((hour) => ({
      ...between(`${hour}:00`, `${hour}:59`),
      capacity: 3,
    }));
    expect(Object.values(shop.offering('room', slots(...hourly.slice(0, 2))).slots('room'))).toEqual([1, 1]);
    expect(Object.values(shop.offering('room', slots(...hourly)).slots('room'))).toEqual([1, 1, 1, 3]);
  });

  test('a slot that is too small for them is refused, with the facts', () => {
    const shop = room();
    book(shop, { ...TEN, quantity: 4 });
    expect(orRefusal(() => shop.offering('room', slots({ ...TEN, capacity: 3 })))).toMatchObject({
      code: 'capacity_in_use',
      details: { offeringName: 'room', startsAt: TEN.startsAt, timeZone: 'UTC', claimed: 4, capacity: 3 },
    });
  });

  test('a list of its bookings is not trusted once another has been confirmed', () => {
    const shop = room();
    const definition = OfferingDefinition.parse({
      name: 'room',
      draws: [{ resourceId: 'room' }],
      ...slots({ ...TEN, capacity: 3 }),
    });
    function edit(known?) {
      try {
        return shop.decide((context) => defineOffering(context, ADMIN, 'room', definition, { known }));
      } catch (error) {
        return error;
      }
    }
    const { stamp } = edit();
    const { id } = book(shop, TEN);
    const again = edit({ stamp, ids: [] });
    expect(again).toBeInstanceOf(BookingsNeeded);
    shop.hold('room', TEN);
    edit({ stamp: again.stamp, ids: [id] });
    expect(Object.values(shop.slots('room'))).toEqual([1]);
  });
});

test.each([3, undefined])(
  'a sold slot with a capacity of %s cannot be made longer until its bookings are gone',
  (capacity) => {
    const shop = room(slots({ ...TEN, capacity }));
    const booking = book(shop, TEN);
    const lengthen = () =>
      verdict(() => shop.offering('room', slots({ ...between('10:00', '12:00'), capacity })));
    expect(lengthen()).toBe('capacity_in_use');
    shop.act(cancelBooking, booking);
    shop.hold('room', TEN);
    shop.now += 15 * MINUTE;
    expect(lengthen()).toBe('ok');
  },
);

test('a sold slot cannot be removed, and the refusal gives its times', () => {
  const shop = room(slots(TEN));
  book(shop, TEN);
  expect(orRefusal(() => shop.offering('room', slots(between('12:00', '13:00'))))).toMatchObject({
    message: expect.stringContaining('cannot be moved or removed'),
    details: { ...TEN, claimed: 1 },
  });
});

test('bookings that log format 1 left out of a slot take their places, or are listed while it is overfull', () => {
  const shop = room();
  const [pair, single] = [book(shop, { ...TEN, quantity: 2 }), book(shop, TEN)];
  const fields = { name: 'room', draws: [{ resourceId: 'room' }], ...slots({ ...TEN, capacity: 3 }) };
  const definition = OfferingDefinition.parse(fields);
  const data = { offeringId: 'room', definition, slots: bookableSlots(definition.timing, 'UTC') };
  const saved = shop.decide((context) => context.record(Offering, 'room', { type: 'OfferingDefined', data }));
  expect(mayHaveUncounted(saved)).toBe(true);
  const later = book(shop, TEN);
  const recount = () =>
    [pair, single].map((booking) => {
      shop.decide((context) => countLate(context, booking.id));
      return shop.decide((context) => mismatchesOf(context, shop.read(booking)))[0]?.code;
    });

  expect(recount()).toEqual([undefined, 'slot_overfull']);
  expect(shop.tryHold('room', TEN)).toBe('slot_taken');
  shop.act(cancelBooking, later);
  expect(recount()).toEqual([undefined, undefined]);
  expect(shop.tryHold('room', TEN)).toBe('slot_taken');
});

test('a sold slot that is cut in two keeps its bookings in both halves', () => {
  const shop = room(slots({ ...between('10:00', '12:00'), capacity: 3 }));
  book(shop, { startsAt: at('10:00'), quantity: 2 });
  shop.offering('room', slots({ ...TEN, capacity: 3 }, { ...between('11:00', '12:00'), capacity: 3 }));
  expect(Object.values(shop.slots('room'))).toEqual([1, 1]);
});

describe('through random edits and sales', () => {
  const int = (min, max) => fc.integer({ min, max });
  const hour = (number) => Date.parse(at('00:00')) + number * HOUR;
  const span = ({ start, hours }) => ({ startsAt: iso(hour(start)), endsAt: iso(hour(start + hours)) });
  const time = { start: int(2, 5), hours: int(1, 2) };
  const resourceId = fc.constantFrom('a', 'b', 'c');
  const offeringId = fc.constantFrom('x', 'x', 'y');
  const slot = fc.record({
    ...time,
    capacity: int(1, 4),
    kind: fc.constantFrom('session', 'session', 'session', 'break'),
  });
  const timing = fc.oneof(
    fc.constantFrom({ type: 'range' }, { type: 'range' }, grid(60), { type: 'stock' }),
    fc
      .uniqueArray(slot, { minLength: 1, maxLength: 3, selector: ({ start }) => start })
      .map(
        (list) =>
          slots(...list.map(({ start, hours, ...rest }) => ({ ...span({ start, hours }), ...rest }))).timing,
      ),
  );
  const draws = fc.constantFrom(
    [{ resourceId: 'a' }],
    [{ resourceId: 'a', units: 2 }],
    [{ resourceId: 'b' }, { resourceId: 'c', per: 'stock' }],
    [{ anyOf: ['a', 'b', 'c'] }],
    [{ anyOf: ['c', 'a'], split: true }],
  );
  const sale = fc.record({
    do: fc.constant('sell'),
    offeringId,
    ...time,
    quantity: int(1, 3),
    confirm: fc.boolean(),
  });
  const step = fc.oneof(
    { arbitrary: sale, weight: 6 },
    {
      arbitrary: fc.record({
        do: fc.constant('offering'),
        offeringId,
        timing,
        draws,
        bufferAfterMinutes: fc.constantFrom(0, 0, 30),
        perCustomerLimit: int(0, 3),
      }),
      weight: 3,
    },
    {
      arbitrary: fc.record({
        do: fc.constant('resource'),
        resourceId,
        capacity: fc.constantFrom(1, 1, 3, 9),
      }),
      weight: 1,
    },
    {
      arbitrary: fc.record({
        do: fc.constantFrom('move', 'resize', 'cancel', 'wait', 'delete'),
        which: int(0, 9),
        resourceId,
        ...time,
        quantity: int(1, 3),
      }),
      weight: 3,
    },
  );

  /** Knows only what was asked for and granted: each booking's time, and the units and buffer in force at its sale. */
  class Run {
    shop = new Shop();
    capacities = {};
    offerings = {};
    sold = new Map();
    requests = [];

    offering({ offeringId, ...fields }) {
      this.shop.offering(offeringId, fields);
      this.offerings[offeringId] = fields;
    }
    resource({ resourceId, capacity }) {
      this.shop.resource(resourceId, { capacity });
      this.capacities[resourceId] = capacity;
    }
    delete({ resourceId }) {
      this.shop.decide((context) => changeListing(context, ADMIN, resourceId, 'deleted'));
      // What is over, or sold for good, went with it.
      for (const sale of this.sold.values()) sale.gone.push(resourceId);
    }
    sell({ offeringId, quantity, confirm, ...time }) {
      const { startsAt, endsAt } = span(time);
      const { type } = this.offerings[offeringId].timing;
      const when = type === 'stock' ? {} : { startsAt, endsAt: type === 'range' ? endsAt : undefined };
      const booking = this.note(this.shop.hold(offeringId, { ...when, quantity }));
      if (confirm) this.shop.act(confirmBooking, booking);
    }
    move({ which, start }) {
      const booking = this.pick(which);
      if (booking?.time && booking.time.startsAt !== hour(start))
        this.note(this.shop.act(moveBooking, booking, { startsAt: hour(start) }));
    }
    resize({ which, quantity }) {
      const booking = this.pick(which);
      const resized = booking && this.shop.act(changeQuantity, booking, { quantity });
      if (quantity > booking?.quantity) this.note(resized);
    }
    cancel({ which }) {
      if (this.pick(which)) this.shop.act(cancelBooking, this.pick(which), {}, ADMIN);
    }
    wait({ which }) {
      this.shop.now += which * 10 * MINUTE;
    }

    note(booking) {
      this.sold.set(booking.id, { ...this.offerings[booking.offeringId], gone: [] });
      return booking;
    }
    pick(which) {
      return this.live()[which % this.live().length];
    }
    live() {
      const all = [...this.sold.keys()].map((id) => this.shop.read({ id }));
      return all.filter(
        ({ status, expiresAt }) => status === 'confirmed' || (status === 'held' && expiresAt > this.shop.now),
      );
    }

    /** The units of a resource that a booking needs at an instant. Its claims say only where in a group it is. */
    needs({ id, time, quantity, claims }, resourceId, instant) {
      const { draws, bufferAfterMinutes = 0, gone } = this.sold.get(id);
      const draw = draws.find((each) => (each.anyOf ?? [each.resourceId]).includes(resourceId));
      if (!draw || gone.includes(resourceId)) return 0;
      if (
        time &&
        !draw.per &&
        (instant < time.startsAt || instant >= time.endsAt + bufferAfterMinutes * MINUTE)
      )
        return 0;
      if (!draw.anyOf) return quantity * (draw.units ?? 1);
      const inGroup = claims.filter(({ on }) => on === 'resource');
      expect(total(inGroup, ({ units }) => units)).toBe(quantity);
      return inGroup.find((claim) => claim.id === resourceId)?.units ?? 0;
    }

    oversold() {
      const [live, { now }] = [this.live(), this.shop];
      const instants = Array.from({ length: 16 }, (_, index) => hour(index / 2)).filter(
        (each) => each >= now,
      );
      const resources = Object.entries(this.capacities).filter(([id, capacity]) =>
        instants.some((instant) => total(live, (booking) => this.needs(booking, id, instant)) > capacity),
      );
      const full = Object.entries(this.offerings).flatMap(([id, { timing }]) => {
        const all = (timing.slots ?? []).map((slot) => ({
          ...slot,
          startsAt: Date.parse(slot.startsAt),
          endsAt: Date.parse(slot.endsAt),
        }));
        const sessions = all.filter(
          (slot) => !all.some((other) => other.kind === 'break' && overlap(slot, other)),
        );
        const isIn = (slot, time) =>
          same(slot, time) || (overlap(slot, time) && !sessions.some((other) => same(other, time)));
        const people = (slot) =>
          total(live, ({ offeringId, time, quantity }) =>
            offeringId === id && time && time.endsAt > now && isIn(slot, time) ? quantity : 0,
          );
        return sessions.filter((slot) => slot.endsAt > now && people(slot) > slot.capacity);
      });
      return [...resources, ...full];
    }
  }

  const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);
  const overlap = (a, b) => a.startsAt < b.endsAt && b.startsAt < a.endsAt;
  const same = (a, b) => a.startsAt === b.startsAt && a.endsAt === b.endsAt;

  function verify({ events }, requestOf) {
    const [verifier, versions] = [new Verifier(), {}];
    events.forEach((event, index) => {
      const version = (versions[event.stream] = (versions[event.stream] ?? 0) + 1);
      verifier.add({
        ...event,
        version,
        position: String(index + 1),
        actor: 'test',
        requestId: requestOf[index],
      });
    });
    verifier.finish();
    verifier.close();
  }

  test('no slot or resource is ever oversold, and the verifier accepts the log', () => {
    let counted = 0;
    const property = fc.property(fc.array(step, { minLength: 25, maxLength: 50 }), (steps) => {
      const run = new Run();
      for (const resourceId of ['a', 'b', 'c']) run.resource({ resourceId, capacity: 9 });
      for (const offeringId of ['x', 'y'])
        run.offering({ offeringId, timing: { type: 'range' }, draws: [{ resourceId: 'a' }] });
      steps.forEach(({ do: action, ...input }, index) => {
        verdict(() => run[action](input));
        while (run.requests.length < run.shop.events.length) run.requests.push(`step-${index}`);
        expect(run.oversold()).toEqual([]);
      });
      verify(run.shop, run.requests);
      counted += run.shop.events.filter(({ type }) => type === 'BookingCountedInSlots').length;
    });
    fc.assert(property, { seed: 1, numRuns: sized(100, 3_000) });
    expect(counted).toBeGreaterThan(20);
  });
});
