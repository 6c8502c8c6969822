import fc from 'fast-check';
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { acceptOffer, leaveWaitlist } from '#libs/domain/queueing/join.js';
import { orRefusal, Refusal } from '#libs/domain/refusal.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { confirmBooking, submitBooking } from '#libs/domain/selling/actions.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { iso } from '#libs/domain/time.js';
import { DAY, HOUR, MINUTE } from '../support/catalogue.js';
import { ADMIN, Desk, hours, refusal, TODAY } from './desk.js';

/** A court that is booked, with two in line for it. */
function queueOfTwo(offering = {}) {
  const desk = new Desk().sell('court');
  const booked = desk.book('court', 'holder');
  desk.offering('court', offering);
  const [first, second] = ['a', 'b'].map((customer) => desk.join('court', customer));
  const free = () => (desk.cancel(booked), desk.serve());
  return { desk, booked, first, second, free };
}

test('freed capacity is offered to the first in line, as a hold of 24 hours', () => {
  const { desk, first, second, free } = queueOfTwo();
  desk.serve();
  expect(desk.statuses(first, second)).toEqual(['waiting', 'waiting']);
  free();
  expect(desk.statuses(first, second)).toEqual(['offered', 'waiting']);
  expect(desk.offerTo(first)).toMatchObject({ status: 'held', customerId: 'a', expiresAt: TODAY + DAY });
});

test('before the offer is made, neither a newcomer nor a move can take the capacity', () => {
  const { desk, booked } = queueOfTwo();
  const other = desk.book('court', 'mover', hours(15, 16));
  desk.cancel(booked);
  expect(refusal(() => desk.hold('court', 'newcomer'))).toBe('slot_taken');
  expect(refusal(() => desk.act(moveBooking, other, hours(10, 11)))).toBe('slot_taken');
});

test('a hold that has lapsed unswept is kept for the line, and the offer expires it', () => {
  const desk = new Desk().sell('court');
  const lapsing = desk.hold('court', 'holder');
  const entry = desk.join('court', 'a');
  desk.now += 15 * MINUTE;
  expect(refusal(() => desk.hold('court', 'newcomer'))).toBe('slot_taken');
  desk.serve();
  expect(desk.statuses(entry)).toEqual(['offered']);
  expect(desk.decide((it) => readBooking(it, lapsing)).status).toBe('expired');
});

test('an entry that does not fit is passed over, and what nobody in line can take is on sale', () => {
  const desk = new Desk().sell('boat', {}, 4);
  const [pair] = ['x', 'y'].map((customer) => desk.book('boat', customer, { ...hours(10, 11), quantity: 2 }));
  const [three, one] = [3, 1].map((quantity) =>
    desk.join('boat', `for-${quantity}`, { ...hours(10, 11), quantity }),
  );
  desk.cancel(pair);
  expect(['m', 'n'].map((customer) => refusal(() => desk.hold('boat', customer)))).toEqual([
    undefined,
    'slot_taken',
  ]);
  desk.serve();
  expect(desk.statuses(three, one)).toEqual(['waiting', 'offered']);
});

test('an offer that is declined passes to the next entry', () => {
  const { desk, first, second, free } = queueOfTwo();
  free();
  expect(desk.act(leaveWaitlist, first, {}, CUSTOMER)).toMatchObject({
    status: 'voided',
    voidReason: 'declined',
  });
  desk.serve();
  expect([desk.offerTo(first).status, desk.entry(second).status]).toEqual(['cancelled', 'offered']);
});

test('a customer cannot turn an offer into a day-long hold on another time, but can move it once booked', () => {
  const { desk, first, free } = queueOfTwo();
  free();
  const move = () => desk.act(moveBooking, desk.offerTo(first).id, hours(15, 16), CUSTOMER);
  expect(refusal(move)).toBe('offer_is_fixed');
  desk.act(acceptOffer, first, {}, CUSTOMER);
  expect(move().time).toMatchObject(hours(15, 16));
});

test('an offer whose time has since been closed cannot be accepted', () => {
  const { desk, first, free } = queueOfTwo();
  free();
  const { startsAt, endsAt } = hours(0, 24);
  const closures = [{ startsAt: iso(startsAt), endsAt: iso(endsAt) }];
  const closed = ResourceDefinition.parse({ name: 'court', capacity: 1, closures });
  desk.decide((context) => defineResource(context, ADMIN, 'court', closed));
  expect(refusal(() => desk.act(acceptOffer, first, {}, CUSTOMER))).toBe('not_offered');
});

test('an offer that lapses cannot be accepted, and passes to the next entry', () => {
  const { desk, first, second, free } = queueOfTwo();
  free();
  desk.now += DAY;
  expect(refusal(() => desk.act(acceptOffer, first))).toBe('hold_expired');
  desk.serve();
  expect(desk.statuses(first, second)).toEqual(['expired', 'offered']);
});

test('an entry is offered once: after it accepts and cancels, the next offer goes to the next', () => {
  const { desk, first, second, free } = queueOfTwo();
  free();
  desk.cancel(desk.act(confirmBooking, desk.offerTo(first).id).id);
  desk.serve();
  expect(desk.statuses(first, second)).toEqual(['promoted', 'offered']);
});

test('an offer outlasts neither the sales window nor the start of the time that it is for', () => {
  const closing = queueOfTwo({ salesWindow: { closesAt: iso(TODAY + 18 * HOUR) } });
  closing.free();
  expect(closing.desk.offerTo(closing.first).expiresAt).toBe(TODAY + 18 * HOUR);

  const { desk, first, free } = queueOfTwo();
  desk.now = hours(9, 10).startsAt;
  free();
  expect(desk.offerTo(first).expiresAt).toBe(hours(10, 11).startsAt);
});

test('when sales close at 18:00 and a seat frees at 18:05, no offer is made and the entry is voided', () => {
  const { desk, first, free } = queueOfTwo({ salesWindow: { closesAt: iso(TODAY + 18 * HOUR) } });
  desk.now = TODAY + 18 * HOUR + 5 * MINUTE;
  free();
  expect(desk.entry(first)).toMatchObject({ status: 'voided', voidReason: 'sales_closed' });
});

test("where approval applies the owner accepts, and the customer's time to answer starts again", () => {
  const { desk, first, free } = queueOfTwo({ approval: {} });
  free();
  desk.now += 23 * HOUR;
  expect(refusal(() => desk.act(acceptOffer, first, {}, CUSTOMER))).toBe('forbidden');
  expect(desk.act(acceptOffer, first).status).toBe('promoted');
  desk.now += 23 * HOUR;
  expect(desk.act(submitBooking, desk.offerTo(first).id, {}, CUSTOMER).status).toBe('confirmed');
});

test('a bundle is offered only when all of it is free, and keeps nothing until then', () => {
  const desk = new Desk().sell('court').sell('coach');
  desk.offering('lesson', { draws: [{ resourceId: 'court' }, { resourceId: 'coach' }] });
  const [court, coach] = ['court', 'coach'].map((id) => desk.book(id, 'holder'));
  const entry = desk.join('lesson', 'a');
  desk.cancel(court);
  desk.cancel(desk.hold('court', 'newcomer'));
  desk.cancel(coach);
  expect(refusal(() => desk.hold('court', 'newcomer'))).toBe('slot_taken');
  desk.serve(['coach']);
  expect(desk.offerTo(entry).claims.map(({ id }) => id)).toEqual(['court', 'coach']);
});

test('an entry for any court keeps the second when the first is owed to someone ahead of it', () => {
  const desk = new Desk().sell('one').sell('two');
  desk.offering('any', { draws: [{ anyOf: ['one', 'two'] }] });
  const booked = ['one', 'two'].map((id) => desk.book(id, 'holder'));
  const entries = [desk.join('one', 'a'), desk.join('any', 'b')];
  booked.forEach(desk.cancel);
  expect(refusal(() => desk.hold('two', 'newcomer'))).toBe('slot_taken');
  desk.serve(['two']);
  expect(entries.map((id) => desk.offerTo(id).claims[0].id)).toEqual(['one', 'two']);
});

test('whatever newcomers hold before the offers are made, the same entries get offers', () => {
  const claimRequest = fc.record({
    offeringId: fc.constantFrom('one', 'two', 'any', 'both'),
    day: fc.integer({ min: 0, max: 8 }),
    days: fc.integer({ min: 1, max: 4 }),
  });
  const offered = (entries, newcomers) => {
    const desk = new Desk().sell('one').sell('two');
    desk.offering('any', { draws: [{ anyOf: ['one', 'two'] }] });
    desk.offering('both', { draws: [{ resourceId: 'one' }, { resourceId: 'two' }] });
    const ask =
      (how, name) =>
      ({ offeringId, day, days }, index) =>
        orRefusal(() => how(offeringId, `${name}-${index}`, hours(24 * day, 24 * (day + days))));
    const booked = desk.book('both', 'holder', hours(0, 24 * 12));
    const ids = entries.map(ask(desk.join, 'entry'));
    desk.cancel(booked);
    const held = newcomers.map(ask(desk.hold, 'newcomer')).filter((each) => !(each instanceof Refusal));
    desk.serve();
    return { statuses: desk.statuses(...ids), held };
  };

  let held = 0;
  const wishes = fc.array(claimRequest, { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(wishes, wishes, (entries, newcomers) => {
      const raced = offered(entries, newcomers);
      held += raced.held.length;
      expect(raced.statuses).toEqual(offered(entries, []).statuses);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(held).toBeGreaterThan(100);
});

test('500 in line are served in order by one decision', () => {
  const desk = new Desk().sell('hall', {}, 400);
  const booked = desk.book('hall', 'holder', { ...hours(10, 11), quantity: 400 });
  const entries = Array.from({ length: 500 }, (_, index) => desk.join('hall', `fan-${index}`));
  desk.cancel(booked);
  desk.serve();
  expect(desk.statuses(...entries)).toEqual([...Array(400).fill('offered'), ...Array(100).fill('waiting')]);
});

test.each([
  ['a buffer', { draws: [{ resourceId: 'court' }], bufferBeforeMinutes: 300 }],
  ['a draw on the whole day', { draws: [{ resourceId: 'court', per: 'day' }] }],
  [
    'a draw that takes it for good',
    { draws: [{ resourceId: 'desk' }, { resourceId: 'court', per: 'stock' }] },
  ],
])("a newcomer cannot reach into an entry's time through %s", (_, offering) => {
  const { desk, booked } = queueOfTwo();
  desk.resource('desk').offering('wide', offering).cancel(booked);
  expect(refusal(() => desk.hold('wide', 'newcomer', hours(15, 16)))).toBe('slot_taken');
});
