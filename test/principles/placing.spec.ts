/** The principles, where a booking changes its offering or its resource, or its end while it runs. */
import fc from 'fast-check';
import { resourceIdsOf } from '#libs/domain/resource/claim.js';
import { HOUR } from '../support/catalogue.js';
import { ADMIN, aTime, aWait, check, CUSTOMER, DEPOSIT, SUITES, TERMS, World } from './world.js';

const anyTerms = fc.record({ ...TERMS, deposit: DEPOSIT });
const twoOfferings = fc.tuple(anyTerms, anyTerms);
const aPlace = fc.constantFrom(
  { offeringId: 'room' },
  { offeringId: 'suite' },
  ...SUITES.map((resourceId) => ({ offeringId: 'suite', resourceId })),
);
const aMove = fc.oneof(
  aPlace,
  aTime,
  fc.tuple(aPlace, aTime).map(([place, time]) => ({ ...place, ...time })),
);
const moves = fc.array(fc.tuple(aWait, aMove), { minLength: 1, maxLength: 4 });

function paidInFull([room, suite], time, offeringId = 'room') {
  const world = World.selling(room).withSuites(suite);
  world.take(time, 1, offeringId);
  world.pay();
  world.payBalance();
  return world;
}

test('no free lunch: a way through other offerings costs at least what buying the last of them does', () => {
  check(twoOfferings, aTime, moves, (terms, time, story) => {
    const world = paidInFull(terms, time);
    for (const [hours, move] of story) {
      world.try('move', move);
      world.wait(hours);
    }
    world.payBalance();

    expect(world.spent).toBeGreaterThanOrEqual(
      paidInFull(terms, world.mine.time, world.mine.offeringId).spent,
    );
    return world.mine.offeringId === 'suite';
  });
});

test('no free lunch: an offering with a kinder policy does not make cancelling cheaper than it already was', () => {
  check(twoOfferings, aTime, aWait, aMove, fc.boolean(), (terms, time, hours, move, atTheDesk) => {
    const world = paidInFull(terms, time);
    world.wait(hours);
    const was = world.costOfCancelling();
    if (!world.try('move', { ...move, asCustomer: true }, atTheDesk ? ADMIN : CUSTOMER)) return false;
    const is = world.costOfCancelling();
    if (!was || is === undefined) return false;

    expect(is).toBeGreaterThanOrEqual(was);
    return true;
  });
});

test('no innocent loss: staff who put a booking in an offering with a harsher policy do not raise what cancelling costs', () => {
  check(twoOfferings, aTime, moves, (terms, time, story) => {
    const left = paidInFull(terms, time);
    const moved = left.copy();
    for (const [, move] of story) moved.try('move', move, ADMIN);
    const [was, is] = [left, moved].map((world) => (world.wait(story[0][0]), world.costOfCancelling()));
    if (was === undefined || is === undefined) return false;

    expect(is).toBeLessThanOrEqual(was);
    return moved.mine.offeringId === 'suite';
  });
});

test('no innocent loss: another resource, at any moment, changes neither the price nor what cancelling costs', () => {
  check(twoOfferings, aTime, aWait, aWait, (terms, time, before, after) => {
    const left = paidInFull(terms, time, 'suite');
    left.wait(before);
    const moved = left.copy();
    if (!moved.try('move', { resourceId: 'west' }, ADMIN)) return false;
    const [was, is] = [left, moved].map((world) => {
      world.wait(after);
      return [world.mine.cost.total, world.spent, world.costOfCancelling()];
    });

    expect(is).toEqual(was);
    return true;
  });
});

test('no free lunch and no loss: a running booking with a new end costs what booking it so would have', () => {
  const hours = fc.constantFrom(0.75, 1, 2, 30);
  check(twoOfferings, aTime, hours, hours, (terms, { startsAt }, first, second) => {
    const lasting = (length) => ({ startsAt, endsAt: startsAt + length * HOUR });
    const world = paidInFull(terms, lasting(first));
    world.now = startsAt + HOUR / 2;
    expect(world.try('move', lasting(second), ADMIN)).toBe(true);
    world.payBalance();

    expect(world.spent).toBe(paidInFull(terms, lasting(second)).spent);
    return first !== second;
  });
});

test('success means done: a move that succeeds gives the offering, the resource and the time that it named', () => {
  const anyone = fc.constantFrom([CUSTOMER, {}], [ADMIN, {}], [ADMIN, { override: true }]);
  check(twoOfferings, aTime, moves, anyone, (terms, time, story, [caller, powers]) => {
    const world = paidInFull(terms, time);
    const factsOf = ({ offeringId, time: { startsAt, endsAt }, claims }) => ({
      offeringId,
      startsAt,
      endsAt,
      resourceId: resourceIdsOf(claims)[0],
    });
    for (const [hours, move] of story) {
      const { resourceId, ...kept } = factsOf(world.mine);
      const isDone = world.try('move', { ...move, ...powers }, caller);
      expect(factsOf(world.mine)).toMatchObject({ ...kept, ...(isDone ? move : { resourceId }) });
      world.wait(hours);
    }
    return world.mine.offeringId === 'suite';
  });
});
