import fc from 'fast-check';
import { balanceOf } from '#libs/domain/booking/booking.js';
import { entryNotices } from '#libs/domain/mail/notices.js';
import { acceptOffer, joinWaitlist } from '#libs/domain/queueing/join.js';
import { serveQueue } from '#libs/domain/queueing/serve.js';
import { orRefusal } from '#libs/domain/refusal.js';
import { actionsOn, circumstancesOf } from '#libs/domain/selling/available-actions.js';
import { Entry } from '#libs/domain/waitlist/entry.js';
import { DECISIONS } from '../support/decisions.js';
import { ADMIN, aTime, aWait, check, CUSTOMER, DEPOSIT, OWNER, succeeds, TERMS, World } from './world.js';

const anyTerms = fc.record({ ...TERMS, deposit: DEPOSIT });
const step = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const act = (action, input = fc.constant({}), caller = CUSTOMER) =>
  step('try', fc.constant(action), input, fc.constant(caller));
const steps = (...kinds) => fc.array(fc.oneof(...kinds), { maxLength: 6 });
const play = (world, story) => story.forEach(([name, ...values]) => world[name](...values));

const move = act('move', aTime);
const beforePaying = steps(move, act('resize', fc.record({ quantity: fc.integer({ min: 1, max: 3 }) })));
const afterPaying = steps(
  move,
  step('payMove', aTime, fc.constantFrom(0, 0, 0.5, 3)),
  act('reduce', fc.record({ quantity: fc.integer({ min: 1, max: 2 }) })),
  step('wait', aWait),
  step('payBalance'),
);
const aQuantity = fc.constantFrom(1, 3);

function bought(terms, time, quantity = 1) {
  const world = World.selling(terms);
  world.take(time, quantity);
  world.pay();
  return world;
}

describe('no free lunch', () => {
  test('whatever a customer ends up with, they have paid at least what buying it directly asks', () => {
    check(anyTerms, aTime, aQuantity, beforePaying, afterPaying, (terms, time, quantity, before, after) => {
      const world = World.selling(terms);
      world.take(time, quantity);
      play(world, [...before, ['pay'], ...after]);
      const direct = bought(terms, world.mine.time, world.mine.quantity);

      expect(world.spent).toBeGreaterThanOrEqual(direct.spent);
      for (const each of [world, direct]) each.payBalance();
      expect(world.spent).toBeGreaterThanOrEqual(direct.spent);
      return true;
    });
  });

  test('nothing that a customer does makes cancelling cheaper than it already was', () => {
    check(anyTerms, aTime, aQuantity, afterPaying, (terms, time, quantity, story) => {
      const world = bought(terms, time, quantity);
      const costs = [world.costOfCancelling()];
      for (const each of story) {
        play(world, [each]);
        costs.push(world.costOfCancelling());
      }
      const known = costs.filter((cost) => cost !== undefined);

      expect(known).toEqual(known.toSorted((a, b) => a - b));
      return known.at(-1) > 0;
    });
  });
});

describe('no innocent loss', () => {
  test('no move by staff raises what cancelling costs, then or later', () => {
    const moves = fc.array(aTime, { minLength: 1, maxLength: 3 });
    check(anyTerms, aTime, afterPaying, moves, aWait, (terms, time, story, targets, hours) => {
      const left = bought(terms, time);
      play(left, story);
      const moved = left.copy();
      for (const target of targets) moved.try('move', target, ADMIN);
      const [was, is] = [left, moved].map((world) => (world.wait(hours), world.costOfCancelling()));
      if (was === undefined || is === undefined) return false;

      expect(is).toBeLessThanOrEqual(was);
      return true;
    });
  });

  test('a step that staff undo leaves the booking, and what cancelling costs, as they were', () => {
    const terms = fc.record({ ...TERMS, freeWhenFinished: fc.boolean() });
    const mistake = fc.constantFrom('start', 'no-show', 'complete');
    check(terms, aTime, aWait, mistake, (terms, time, hours, mistake) => {
      const left = bought(terms, time);
      left.wait(hours);
      const undone = left.copy();
      if (!undone.try(mistake, {}, ADMIN)) return false;
      undone.try('undo', {}, ADMIN);
      const [was, is] = [left, undone].map((world) => {
        const { status, time, claims } = world.mine;
        return [status, time, claims, world.spent, world.costOfCancelling()];
      });

      expect(is).toEqual(was);
      return true;
    });
  });

  test('a customer who pays for a move has it, or has their booking and their money as before', () => {
    check(anyTerms, aTime, aTime, aWait, (terms, time, target, hours) => {
      const world = bought(terms, time);
      const [{ cost, account }, spent] = [world.mine, world.spent];
      world.payMove(target, hours);
      const { mine } = world;
      if (mine.account?.paid === account?.paid) return false;

      if (mine.time.endsAt !== target.endsAt || mine.time.startsAt !== target.startsAt)
        expect([mine.time, mine.cost, world.spent]).toEqual([time, cost, spent]);
      expect(mine.heldMove).toBeUndefined();
      return true;
    });
  });

  test('how a customer came to choose their time before paying makes no difference afterwards', () => {
    check(anyTerms, aTime, beforePaying, aWait, (terms, time, before, hours) => {
      const world = World.selling(terms);
      world.take(time);
      play(world, [...before, ['pay']]);
      const direct = bought(terms, world.mine.time, world.mine.quantity);
      for (const each of [world, direct]) each.wait(hours);

      expect(world.costOfCancelling()).toBe(direct.costOfCancelling());
      return before.length > 0;
    });
  });

  test('no money is kept for time that was closed, or over, when it was taken', () => {
    const terms = fc.record({ price: TERMS.price, approval: fc.constantFrom(undefined, {}) });
    const story = steps(
      step('wait', aWait),
      step('close'),
      step('beginCheckout'),
      step('pay'),
      step('approve'),
    );
    check(terms, aTime, story, (terms, time, story) => {
      const world = World.selling({ ...terms, holdSeconds: 86_400 });
      world.take(time);
      let tried = false;
      for (const each of [...story, ['pay'], ['wait', 3], ['approve']]) {
        const { spent } = world;
        play(world, [each]);
        if (!world.closed && world.now < time.endsAt) continue;
        expect(world.spent).toBe(spent);
        tried = true;
      }
      return tried;
    });
  });
});

/** Any state that a booking can get into, by anyone's doing. */
const anyBooking = fc
  .tuple(
    fc.record({
      ...TERMS,
      deposit: DEPOSIT,
      approval: fc.constantFrom(undefined, undefined, {}),
      completeByClock: fc.boolean(),
      addOns: fc.constantFrom(undefined, [{ id: 'tea', name: 'Tea', amount: 300, editableAfterStart: true }]),
    }),
    aTime,
    aQuantity,
    fc.constantFrom([], [['pay']], [['pay'], ['approve']], [['try', 'confirm', { payLater: true }, ADMIN]]),
    steps(
      step('wait', aWait),
      step('close'),
      act('extend', fc.constant({ seconds: 7_200 })),
      act('join', fc.constant({ customerId: 'bob' })),
      act('open', fc.constant({ fillTarget: 1 })),
      ...['start', 'complete', 'end-early', 'undo', 'cancel', 'cash', 'refund'].map((name) =>
        act(name, undefined, ADMIN),
      ),
    ),
  )
  .map(([terms, time, quantity, beginning, story]) => ({
    terms,
    time,
    quantity,
    story: [...beginning, ...story],
  }));

function worldOf({ terms, time, quantity, story }) {
  const world = World.selling(terms);
  world.take(time, quantity);
  play(world, story);
  world.sweep(world);
  return world;
}

/** For each action, a request that asks for a change, and how to see from outside that the change is so. */
function requestsTo(world, caller) {
  const { time, expiresAt, account } = world.mine;
  const later = { startsAt: time.startsAt + 1e10, endsAt: time.endsAt + 1e10 };
  const payLater = caller !== CUSTOMER;
  const status = (wanted) => (after) => after.mine.status === wanted;
  const present = (after) =>
    after.mine.participants?.filter(({ leftAt }) => !leftAt).map((each) => each.customerId);
  const refundAmount = Math.min(world.spent, 1);
  return {
    confirm: [{ payLater }, status('confirmed')],
    submit: [{ payLater }, status('pending_approval')],
    approve: [{}, (after) => after.mine.approvedAt !== undefined],
    decline: [{}, status('cancelled')],
    extend: [{ seconds: 1 }, (after) => after.mine.expiresAt > expiresAt],
    move: [later, (after) => after.mine.time.startsAt === later.startsAt],
    open: [{ fillTarget: 9 }, (after) => after.mine.fillTarget === 9],
    join: [{ customerId: 'cat' }, (after) => present(after).includes('cat')],
    leave: [{ customerId: 'bob' }, (after) => !present(after).includes('bob')],
    start: [{}, status('in_service')],
    complete: [{}, status('completed')],
    'end-early': [
      { refundAmount },
      (after) =>
        after.mine.time.endsAt <= Math.max(after.now, time.startsAt + 1) &&
        after.spent === world.spent - refundAmount,
    ],
    'no-show': [{}, status('no_show')],
    cancel: [{}, status('cancelled')],
    'pay-balance': [{}, (after) => after.mine.account?.inFlight === 'balance' || !balanceOf(after.mine)],
    // The routes of these are for staff alone.
    ...(caller !== CUSTOMER && {
      cash: [{}, (after) => after.mine.account.paid > (account?.paid ?? 0)],
      refund: [{ amount: 1 }, (after) => after.spent === world.spent - 1],
      'add-ons': [{ addOns: [{ id: 'tea', quantity: 1 }] }, (after) => after.mine.addOns.length === 1],
    }),
    reduce: [{ quantity: 1 }, (after) => after.mine.quantity === 1],
    edit: [{ note: 'Sealed' }, (after) => after.mine.note === 'Sealed'],
    undo: [{}, (after) => after.mine.status !== world.mine.status],
    waive: [{ reason: 'Sealed' }, (after) => !balanceOf(after.mine) && after.spent === world.spent],
  };
}

describe('success means done', () => {
  const anyone = fc.constantFrom(ADMIN, OWNER, CUSTOMER);

  test('after every success, what was asked for is so', () => {
    check(anyBooking, anyone, (booking, caller) => {
      const world = worldOf(booking);
      const untrue = Object.entries(requestsTo(world, caller)).filter(([action, [input, isSo]]) => {
        const after = world.copy();
        return after.try(action, input, caller) && !isSo(after);
      });

      expect(untrue.map(([action]) => action)).toEqual([]);
      return true;
    });
  });

  test('a booking lists exactly the actions that change it, and the refusal of each that is blocked', () => {
    check(anyBooking, anyone, (booking, caller) => {
      const world = worldOf(booking);
      const { actions, blocked } = world.decide((context) =>
        actionsOn(world.mine, caller, context.now, circumstancesOf(context, world.mine, caller)),
      );
      const requests = requestsTo(world, caller);
      const work = Object.keys(requests).filter((action) => {
        const after = world.copy();
        return after.try(action, requests[action][0], caller) && after.events.length;
      });

      expect(actions).toEqual(work);
      for (const { action, code } of blocked) {
        const refusal = world.copy().refusal(DECISIONS[action], world, requests[action][0], caller);
        expect([action, refusal]).toEqual([action, code]);
      }
      return true;
    });
  });
});

describe('nobody is left waiting unawares', () => {
  const HOUR = 3_600_000;
  const closing = (hours) => ({ closesAt: new Date(Date.UTC(2030, 0, 1) + hours * HOUR).toISOString() });
  const sales = {
    noticeMinutes: fc.constantFrom(0, 30, 1_440),
    salesWindow: fc.constantFrom(undefined, closing(2), closing(30)),
    price: fc.constantFrom(undefined, { amount: 2_000, currency: 'EUR' }),
  };

  /** Whether a newcomer could hold that time, had nobody else wanted it. */
  function isOnSale(terms, { now, closed }, time) {
    const empty = Object.assign(World.selling(terms), { now });
    if (closed) empty.close(closed);
    return empty.take(time);
  }

  test('an owner is asked about a request only while its time could be sold', () => {
    check(fc.record(sales), aTime, aWait, (given, time, hours) => {
      const terms = { ...given, approval: {} };
      const world = World.selling(terms);
      if (!world.take(time)) return false;
      play(world, [['pay'], ['wait', hours]]);

      const isAsked = world.sweep(world).status === 'pending_approval';
      expect(isAsked && !isOnSale(terms, world, time)).toBe(false);
      return true;
    });
  });

  test('someone in line can still be served, has a booking, or has been told that it is over', () => {
    const story = steps(step('wait', aWait), step('close'), act('cancel', undefined, ADMIN));
    check(fc.record(sales), aTime, story, (given, time, story) => {
      const terms = { ...given, waitlist: { depth: 1 } };
      const world = World.selling(terms, 1);
      if (!world.take(time)) return false;
      world.pay();
      const request = { offeringId: 'room', customerId: 'bob', quantity: 1, ...time };
      const { id } = orRefusal(() => world.decide((it) => joinWaitlist(it, CUSTOMER, request, world.newId)));
      if (!id) return false;
      play(world, story);
      world.decide((context) => serveQueue(context, ['room'], world.newId));
      const entry = world.decide((context) => context.read(Entry, id));

      if (['waiting', 'offered'].includes(entry.status)) expect(isOnSale(terms, world, time)).toBe(true);
      else
        expect(
          entryNotices(
            entry,
            world.events.filter(({ stream }) => stream.endsWith(id)),
          ),
        ).not.toEqual([]);
      if (entry.status === 'offered' && !terms.price) {
        expect(succeeds(() => world.ask(acceptOffer, entry, {}, CUSTOMER))).toBe(true);
        world.wait(25);
        expect(world.sweep({ id: entry.bookingId }).status).toBe('confirmed');
      }
      return true;
    });
  });
});
