import { ADMIN, codeOf, Desk, hour, hours, refusalOf, SHOP } from '../../../test/holds/desk.js';
import { Resource } from '../resource/resource.js';
import { iso, MINUTE } from '../time.js';
import { sizeOfUsage } from './usage.js';

it('tests the peak over an interval, not the sum of all that overlaps it', () => {
  const desk = new Desk(8);
  desk.book(9, 10, { quantity: 5 });
  desk.book(10, 11, { quantity: 5 });
  expect(codeOf(() => desk.hold(9, 11, { quantity: 4 }))).toBe('slot_taken');
  expect(codeOf(() => desk.hold(9, 11, { quantity: 3 }))).toBe('ok');
});

it('fits bookings back to back, but not with a millisecond in common', () => {
  const desk = new Desk();
  desk.hold(10, 11);
  expect(codeOf(() => desk.hold(9, 10, { endsAt: hour(10) + 1 }))).toBe('slot_taken');
  expect(codeOf(() => desk.hold(11, 12, { startsAt: hour(11) - 1 }))).toBe('slot_taken');
  desk.hold(9, 10);
  desk.hold(11, 12);
  expect(desk.free(9, 12)).toEqual([[9, 12, 0]]);
});

it('refuses the fifth line of a cart on a capacity of four', () => {
  const desk = new Desk(4);
  const [cartId] = desk.hold(10, 11).id.split('-');
  const codes = [2, 3, 4, 5].map(() => codeOf(() => desk.hold(10, 11, { cartId })));
  expect(codes).toEqual(['ok', 'ok', 'ok', 'slot_taken']);
});

it('frees exactly what was taken when an order is cancelled twice', () => {
  const desk = new Desk(6);
  const order = desk.book(10, 11, { quantity: 2 });
  desk.act('cancel', order);
  desk.act('cancel', order);
  expect(desk.free(9, 12)).toEqual([[9, 12, 6]]);
  expect(codeOf(() => desk.hold(10, 11, { quantity: 7 }))).toBe('slot_taken');
});

it('occupies exactly the booking and its buffers', () => {
  const desk = new Desk(1, { bufferBeforeMinutes: 30, bufferAfterMinutes: 30 });
  desk.hold(12, 13);
  expect(desk.free(11, 14)).toEqual([
    [11, 11.5, 1],
    [11.5, 13.5, 0],
    [13.5, 14, 1],
  ]);
});

it('takes from every resource of an offering or from none, and names the one that is short', () => {
  const desk = new Desk(5);
  desk.resource('coach', 3);
  desk.offering('lesson', { draws: [{ resourceId: 'court' }, { resourceId: 'coach', units: 2 }] });
  desk.book(10, 11, { offeringId: 'lesson' });
  const refusal = refusalOf(() => desk.hold(10, 11, { offeringId: 'lesson' }));
  expect(refusal).toMatchObject({ code: 'slot_taken', resourceId: 'coach' });
  expect([desk.free(10, 11), desk.free(10, 11, 'coach')]).toEqual([[[10, 11, 4]], [[10, 11, 1]]]);
});

it('holds a storefront, an admin, a walk-in and a move to the same check', () => {
  const desk = new Desk();
  desk.book(10, 11);
  const later = desk.book(12, 13);
  const attempts = [
    () => desk.hold(10, 11, {}, SHOP),
    () => desk.hold(10, 11, {}, ADMIN),
    () => desk.hold(10, 11, { walkIn: true }, ADMIN),
    () => desk.act('move', later, hours(10, 11)),
  ];
  expect(attempts.map(codeOf)).toEqual(Array(4).fill('slot_taken'));
});

describe('a hold', () => {
  it('stops counting at the instant of its deadline, 15 minutes on, though nothing has swept it', () => {
    const desk = new Desk();
    const { expiresAt } = desk.hold(10, 11);
    expect(expiresAt).toBe(desk.now + 15 * MINUTE);

    desk.now = expiresAt - 1;
    expect([desk.free(10, 11), codeOf(() => desk.hold(10, 11))]).toEqual([[[10, 11, 0]], 'slot_taken']);
    desk.now = expiresAt;
    expect([desk.free(10, 11), codeOf(() => desk.hold(10, 11))]).toEqual([[[10, 11, 1]], 'ok']);
  });

  it('is expired by the claim that displaces it, so a node with a slow clock cannot confirm it', () => {
    const desk = new Desk();
    const lapsed = desk.hold(10, 11);
    desk.now = lapsed.expiresAt;
    const events = desk.recordedBy(() => desk.hold(10, 11));
    expect(events).toEqual(['BookingExpired', 'HoldExpired', 'BookingHeld', 'HoldPlaced']);

    desk.now -= MINUTE;
    expect(codeOf(() => desk.act('confirm', lapsed))).toBe('hold_expired');
  });

  it('gives a time to retry at only when holds alone are in the way', () => {
    const desk = new Desk(3);
    desk.book(10, 11);
    const first = desk.hold(10, 11);
    desk.now += MINUTE;
    const second = desk.hold(10, 11);
    const retryAt = (quantity) => refusalOf(() => desk.hold(10, 11, { quantity })).retryAt;
    expect([1, 2, 3].map(retryAt)).toEqual([iso(first.expiresAt), iso(second.expiresAt), undefined]);
  });
});

describe('lowering a capacity', () => {
  it('is refused below what is claimed, naming the interval', () => {
    const desk = new Desk(5);
    desk.book(9, 12, { quantity: 2 });
    desk.hold(10, 11, { quantity: 2 });
    expect(refusalOf(() => desk.resource('court', 3))).toMatchObject({
      code: 'capacity_in_use',
      startsAt: iso(hour(10)),
      endsAt: iso(hour(11)),
      claimed: 4,
    });
    expect(codeOf(() => desk.resource('court', 4))).toBe('ok');
  });

  it('is not kept back by lapsed holds or by the past', () => {
    const desk = new Desk(2);
    desk.book(1, 2, { quantity: 2 });
    const lapsed = desk.hold(10, 11, { quantity: 2 });
    desk.now = hour(2);
    desk.resource('court', 1);
    expect(desk.read(lapsed).status).toBe('expired');
  });
});

describe('the state of a resource', () => {
  const stateOf = (desk) => desk.decide((context) => context.read(Resource, 'court'));

  it('forgets the distant past, and still counts a long booking that began in it', () => {
    const desk = new Desk(2);
    const long = desk.book(0, 24 * 200);
    for (let day = 0; day < 100; day++) {
      desk.now = hour(24 * day);
      desk.book(24 * day + 10, 24 * day + 11);
    }
    expect(sizeOfUsage(stateOf(desk).usage)).toBeLessThan(20);
    expect(desk.free(3_000, 3_001)).toEqual([[3_000, 3_001, 1]]);
    desk.act('cancel', long);
    expect(desk.free(3_000, 3_001)).toEqual([[3_000, 3_001, 2]]);
  });

  it('decides from a snapshot as it does from its events', () => {
    const desk = new Desk(2);
    desk.book(10, 12);
    const held = desk.hold(11, 13);
    const { save, restore } = Resource.snapshot;
    desk.states.set('resource-court', restore(JSON.parse(JSON.stringify(save(stateOf(desk))))));

    expect(refusalOf(() => desk.hold(11, 12)).retryAt).toBe(iso(held.expiresAt));
    desk.act('cancel', held);
    desk.now = held.expiresAt;
    expect(desk.free(10, 13)).toEqual([
      [10, 12, 1],
      [12, 13, 2],
    ]);
  });
});
