import { CUSTOMER } from '#libs/domain/access/principal.js';
import { changeListing } from '#libs/domain/editing/manage-resource.js';
import { confirmBooking, endEarly, submitBooking } from '#libs/domain/selling/actions.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { DAY, HOUR, MINUTE } from '../support/catalogue.js';
import { Desk, nights, refusal, TODAY } from './desk.js';

const CHECK_OUT = TODAY + 20 * DAY + 11 * HOUR;
const BERTH = { timing: { type: 'nights' } };

/** A stay until day 20, and an entry behind it. */
function marina({ wanted = nights(20, 30), offering = {} } = {}) {
  const desk = new Desk()
    .resource('berth')
    .resource('other')
    .offering('berth', { ...BERTH, ...offering });
  const stay = desk.book('berth', 'occupant', nights(0, 20));
  desk.now += DAY;
  const entry = desk.join('berth', 'renter', { ...wanted, possibleStays: [stay] });
  const statusAt = (now = desk.now) => {
    desk.now = now;
    desk.serve();
    return desk.entry(entry).status;
  };
  return { desk, stay, entry, statusAt };
}

const invitations = (desk) => desk.events.filter(({ type }) => type === 'RenewalInvited').length;

test("only someone else's running stay can be queued behind, for a time after it", () => {
  const { desk, stay } = marina();
  const behind = (customer, time) =>
    refusal(() => desk.join('berth', customer, { ...time, possibleStays: [stay] }));
  expect(behind('occupant', nights(30, 31))).toBe('no_occupant');
  expect(behind('other', nights(19, 22))).toBe('no_occupant');
});

test('the occupant is invited to renew five days before the end, once', () => {
  const { desk, statusAt } = marina();
  expect(statusAt(CHECK_OUT - 5 * DAY - 1)).toBe('waiting');
  expect(statusAt(CHECK_OUT - 5 * DAY)).toBe('renewal_offered');
  statusAt(CHECK_OUT - DAY);
  expect(invitations(desk)).toBe(1);
});

test("until the stay ends, only the occupant may hold the entry's dates, whoever else is in line", () => {
  const { desk } = marina();
  desk.join('berth', 'second-in-line', nights(20, 30));
  expect(refusal(() => desk.hold('berth', 'newcomer', nights(25, 26)))).toBe('slot_taken');
  expect(refusal(() => desk.hold('berth', 'newcomer', nights(30, 31)))).toBeUndefined();
  expect(refusal(() => desk.hold('berth', 'occupant', nights(20, 30)))).toBeUndefined();
});

test('the entry is offered when the stay ends and no sooner, and the occupant then has no priority', () => {
  const { desk, statusAt } = marina();
  expect(statusAt(CHECK_OUT - 1)).toBe('renewal_offered');
  desk.now = CHECK_OUT;
  expect(refusal(() => desk.hold('berth', 'occupant', nights(20, 30)))).toBe('slot_taken');
  expect(statusAt()).toBe('offered');
});

test.each([
  ['confirmed', confirmBooking, {}],
  ['submitted', submitBooking, { approval: {} }],
])('a renewal voids the entry once it is %s, and not while it is only held', (_, decision, change) => {
  const { desk, entry, statusAt } = marina();
  const renewal = desk.offering('berth', { ...BERTH, ...change }).hold('berth', 'occupant', nights(20, 21));
  expect(statusAt()).toBe('waiting');
  desk.act(decision, renewal, {}, CUSTOMER);
  expect(desk.entry(entry)).toMatchObject({ status: 'voided', voidReason: 'renewed' });
});

test('a renewal held before the end and confirmed after it still voids the entry', () => {
  const { desk, statusAt } = marina();
  desk.now = CHECK_OUT - MINUTE;
  const renewal = desk.hold('berth', 'occupant', nights(20, 30));
  expect(statusAt(CHECK_OUT)).toBe('waiting');
  desk.act(confirmBooking, renewal);
  expect(statusAt()).toBe('voided');
});

test('nights adjoin however late check-in is', () => {
  const { desk, statusAt } = marina({
    offering: { timing: { type: 'nights', checkIn: '22:00', checkOut: '07:00' } },
  });
  desk.book('berth', 'occupant', nights(20, 30));
  expect(statusAt()).toBe('voided');
});

test("a renewal that stops short of the entry's start leaves it to be offered", () => {
  const { desk, statusAt } = marina({ wanted: nights(25, 30) });
  desk.book('berth', 'occupant', nights(20, 25));
  expect(statusAt(CHECK_OUT)).toBe('offered');
});

test('a booking that does not adjoin the stay is no renewal', () => {
  const { desk, statusAt } = marina({ wanted: nights(25, 30) });
  desk.book('berth', 'occupant', nights(24, 26));
  expect(statusAt(CHECK_OUT)).toBe('waiting');
});

test('a booking on another berth is no renewal', () => {
  const { desk, statusAt } = marina({ offering: { draws: [{ anyOf: ['berth', 'other'] }] } });
  desk.offering('other', BERTH).book('other', 'occupant', nights(20, 30));
  expect(statusAt(CHECK_OUT)).toBe('offered');
});

test("lengthening the stay over the entry's start is a renewal", () => {
  const { desk, stay, entry } = marina();
  desk.act(moveBooking, stay, nights(0, 22));
  expect(desk.entry(entry)).toMatchObject({ status: 'voided', voidReason: 'renewed' });
});

test('a stay that is lengthened keeps its priority, and is invited again before its new end', () => {
  const { desk, stay, statusAt } = marina({ wanted: nights(40, 50) });
  statusAt(CHECK_OUT - DAY);
  desk.act(moveBooking, stay, nights(0, 30));
  expect(statusAt(CHECK_OUT)).toBe('waiting');
  expect(statusAt(CHECK_OUT + 5 * DAY)).toBe('renewal_offered');
  expect(invitations(desk)).toBe(2);
  expect(statusAt(CHECK_OUT + 10 * DAY)).toBe('offered');
});

test.each([
  ['cancelled', (desk, stay) => desk.cancel(stay)],
  ['ended early', (desk, stay) => desk.act(endEarly, stay)],
  ['moved to a later month', (desk, stay) => desk.act(moveBooking, stay, nights(60, 80))],
])('a stay that is %s loses its priority at once, and the entry is offered', (_, end) => {
  const { desk, stay, statusAt } = marina();
  end(desk, stay);
  expect(refusal(() => desk.hold('berth', 'occupant', nights(20, 30)))).toBe('slot_taken');
  expect(statusAt()).toBe('offered');
});

test.each(['unlisted', 'paused', 'deleted'])(
  'a berth cannot be %s under its occupant; once the stay is gone, that voids the entry whose renewal was invited',
  (listing) => {
    const { desk, stay, entry, statusAt } = marina();
    expect(statusAt(CHECK_OUT - DAY)).toBe('renewal_offered');
    expect(refusal(() => desk.act(changeListing, 'berth', listing))).toBe('resource_committed');
    desk.cancel(stay);
    desk.act(changeListing, 'berth', listing);
    expect(desk.entry(entry)).toMatchObject({ status: 'voided', voidReason: 'resource_withdrawn' });
  },
);
