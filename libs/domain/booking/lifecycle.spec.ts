import { readFileSync } from 'node:fs';
import { ADMIN, codeOf, Desk, hour, hours, SHOP } from '../../../test/holds/desk.js';
import { actionsOn } from '../selling/available-actions.js';
import { HOUR, MINUTE } from '../time.js';
import { effectiveStatus } from './booking.js';
import { ACTIONS, LIFECYCLE } from './lifecycle.js';
import { stageOf, stageShownTo } from './stage.js';

const INPUTS = {
  move: hours(20, 21),
  open: { fillTarget: 6 },
  join: { customerId: 'cat' },
  leave: { customerId: 'bob' },
};

/** A booking from 10:00 to 11:00, after a story of actions, hours at which the clock stands, and sweeps. */
function after(story, offering = {}) {
  const desk = new Desk(1, offering);
  const booking = desk.act('join', desk.hold(10, 11, { fillTarget: 4 }), { customerId: 'bob' });
  for (const step of story) {
    if (typeof step === 'number') desk.now = hour(step);
    else if (step === 'sweep') desk.sweep(booking);
    else desk.act(step, booking);
  }
  const act = (action, caller = ADMIN, input = INPUTS[action]) => desk.act(action, booking, input, caller);
  return { desk, booking: desk.read(booking), act };
}

it('draws the diagram in the docs from the lifecycle', () => {
  const arrows = Object.entries(LIFECYCLE).flatMap(([from, actions]) =>
    [...new Set(Object.values(actions))].map((to) => {
      const names = Object.keys(actions).filter((action) => actions[action] === to);
      return `  ${from} --> ${to}: ${names.join(', ')}`;
    }),
  );
  const [, diagram] = /```mermaid\n(.*?)\n```/s.exec(readFileSync('docs/reference/bookings.md', 'utf8'));
  expect(diagram).toBe(['stateDiagram-v2', '  [*] --> held', ...arrows].join('\n'));
});

const stepsOpenTo = (caller, booking, now) =>
  actionsOn(booking, caller, now, {}).actions.filter((action) => ACTIONS.includes(action));

describe.each([
  [[], 'held', 'awaiting_payment', 'confirm extend move open join leave cancel'],
  [[0.25], 'held', 'expired', ''],
  [[0.25, 'sweep'], 'expired', 'expired', ''],
  [['confirm', 'sweep'], 'confirmed', 'confirmed', 'move open join leave start cancel'],
  [
    ['confirm', 10],
    'confirmed',
    'in_progress',
    'move open join leave start complete end-early no-show cancel',
  ],
  [
    ['confirm', 11],
    'confirmed',
    'needs_review',
    'move open join leave start complete end-early no-show cancel',
  ],
  [['confirm', 'start'], 'in_service', 'in_progress', 'move complete end-early no-show'],
  [['confirm', 'start', 11], 'in_service', 'needs_review', 'move complete end-early no-show'],
  [['confirm', 10, 'complete'], 'completed', 'completed', ''],
  [['confirm', 10, 'no-show'], 'no_show', 'no_show', ''],
  [['cancel', 1, 'sweep'], 'cancelled', 'cancelled', ''],
])('after %j', (story, status, stage, listed) => {
  it(`is ${status}, at the stage ${stage}, and lists "${listed}"`, () => {
    const { desk, booking } = after(story);
    const actions = stepsOpenTo(ADMIN, booking, desk.now).join(' ');
    expect([booking.status, stageOf(booking, desk.now), actions]).toEqual([status, stage, listed]);
  });

  // Guards go by the stored status, so an unswept hold can be cancelled, though there is no reason to.
  if (status === 'held' && stage === 'expired') return;

  it.each([ADMIN, SHOP, { role: 'auditor' }])('is changed by just the actions listed for $role', (caller) => {
    const effective = ACTIONS.filter((action) => {
      const { desk, act } = after(story);
      return desk.recordedBy(() => codeOf(() => act(action, caller))).length;
    });
    const { desk, booking } = after(story);
    expect(effective).toEqual(stepsOpenTo(caller, booking, desk.now));
  });
});

it('reads a hold as expired from its deadline on, while its status stays as stored', () => {
  const { booking } = after([]);
  const around = [-1, 0].map((ms) => effectiveStatus(booking, booking.expiresAt + ms));
  expect([booking.status, ...around]).toEqual(['held', 'held', 'expired']);
});

it('shows a booking that needs review to its customer as completed', () => {
  const shown = [ADMIN, SHOP].map((caller) => stageShownTo(caller, 'needs_review'));
  expect(shown).toEqual(['needs_review', 'completed']);
});

it.each(['confirm', 'extend', 'move', 'join', 'open'])(
  'refuses to %s a lapsed hold, swept or not, though its time is free',
  (action) => {
    const codes = [[0.25], [0.25, 'sweep']].map((story) => codeOf(() => after(story).act(action)));
    expect(codes).toEqual(['hold_expired', 'hold_expired']);
  },
);

it('keeps a confirmed booking past the deadline that its hold had', () => {
  expect(after(['confirm', 5, 'sweep']).desk.free(10, 11)).toEqual([[10, 11, 0]]);
});

it('confirms nothing unpaid, unless staff say that it will be paid later', () => {
  const { act } = after([], { price: { amount: 4_000, currency: 'EUR' } });
  const codes = [
    [SHOP, {}],
    [ADMIN, {}],
    [SHOP, { payLater: true }],
    [ADMIN, { payLater: true }],
  ].map(([caller, input]) => codeOf(() => act('confirm', caller, input)));
  expect(codes).toEqual(['payment_required', 'payment_required', 'forbidden', 'ok']);
});

it.each(['complete', 'no-show'])('allows %s once the start has passed or it was started', (action) => {
  const stories = [
    ['confirm', 9.99],
    ['confirm', 10],
    ['confirm', 'start'],
  ];
  expect(stories.map((story) => codeOf(() => after(story).act(action)))).toEqual(['not_started', 'ok', 'ok']);
});

it('starts and completes a booking by the clock where the offering says so', () => {
  const byClock = { startByClock: true, completeByClock: true };
  const statusAt = (time, offering) => after(['confirm', time, 'sweep'], offering).booking.status;
  expect([9, 10, 11].map((time) => statusAt(time, byClock))).toEqual([
    'confirmed',
    'in_service',
    'completed',
  ]);
  expect(statusAt(11)).toBe('confirmed');
});

it.each(['complete', 'no-show'])('keeps the time after %s, unless the offering frees the rest', (action) => {
  const story = ['confirm', 10.5, action];
  const { desk } = after(story);
  expect([desk.free(10, 11), codeOf(() => desk.hold(10.5, 11))]).toEqual([[[10, 11, 0]], 'slot_taken']);
  expect(after(story, { freeWhenFinished: true }).desk.free(10, 11)).toEqual([
    [10, 10.5, 0],
    [10.5, 11, 1],
  ]);
});

it.each([
  ['customer', SHOP, {}],
  ['customer', ADMIN, { asCustomer: true }],
  ['admin', ADMIN, {}],
  ['owner', { role: 'owner', ownerId: 'club' }, {}],
  ['system', { role: 'system' }, {}],
])('records a cancellation as by the %s when %j sends %j, with its reason', (by, caller, input) => {
  const { cancellation } = after(['confirm', 2]).act('cancel', caller, { ...input, reason: 'Rain' });
  expect(cancellation).toEqual({ by, cause: 'requested', reason: 'Rain', at: hour(2) });
});

it.each([
  [['confirm']],
  [['cancel']],
  [['confirm', 'start']],
  [['confirm', 10, 'complete']],
  [['confirm', 10, 'end-early']],
  [['confirm', 10, 'no-show']],
])('succeeds and writes nothing when the last of %j is repeated', (story) => {
  const { desk, act } = after(story);
  expect(desk.recordedBy(() => act(story.at(-1)))).toEqual([]);
});

it.each([
  [['cancel'], 'confirm'],
  [[], 'start'],
  [['confirm'], 'extend'],
  [['confirm'], 'end-early'],
  [['confirm', 10, 'complete'], 'no-show'],
  [['confirm', 10, 'complete'], 'cancel'],
])('after %j, refuses %s as an invalid transition', (story, action) => {
  expect(codeOf(() => after(story).act(action))).toBe('invalid_transition');
});

describe('extending a hold', () => {
  it("adds the given seconds, or the offering's hold time, and keeps the capacity that long", () => {
    const { desk, booking, act } = after([]);
    expect(act('extend', SHOP, { seconds: 60 }).expiresAt).toBe(booking.expiresAt + MINUTE);
    const { expiresAt } = act('extend', SHOP);
    expect(expiresAt).toBe(booking.expiresAt + 16 * MINUTE);
    desk.now = expiresAt - 1;
    expect(codeOf(() => desk.hold(10, 11))).toBe('slot_taken');
  });

  it('stops two hours after it was placed for a customer, and is refused when nothing can be added', () => {
    const { booking, act } = after([]);
    const extend = (caller) => act('extend', caller, { seconds: 3 * 3_600 }).expiresAt - booking.placedAt;
    expect(extend(SHOP)).toBe(2 * HOUR);
    expect(codeOf(() => extend(SHOP))).toBe('extension_limit_reached');
    expect(extend(ADMIN)).toBe(5 * HOUR);
    expect(codeOf(() => extend(SHOP))).toBe('extension_limit_reached');
  });
});
