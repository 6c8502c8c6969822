import { changeListing } from '#libs/domain/editing/manage-resource.js';
import { leaveWaitlist } from '#libs/domain/queueing/join.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { changeSettings, Settings } from '#libs/domain/settings/settings.js';
import { DAY, HOUR } from '../support/catalogue.js';
import { ADMIN, Desk, hours, refusal, TODAY } from './desk.js';

let desk, booked;
beforeEach(() => {
  desk = new Desk().sell('court', { waitlist: { depth: 2 } });
  booked = desk.book('court', 'holder', hours(10, 14));
});

test('an entry is for a time that is full, on an offering that has a waitlist', () => {
  expect(desk.statuses(desk.join('court', 'a'))).toEqual(['waiting']);
  expect(refusal(() => desk.join('court', 'b', hours(14, 15)))).toBe('not_full');
  desk.offering('court', { waitlist: undefined });
  expect(refusal(() => desk.join('court', 'b'))).toBe('not_offered');
});

test('nobody can wait for what could never be offered to them', () => {
  expect(refusal(() => desk.join('court', 'a', { ...hours(10, 11), quantity: 2 }))).toBe('not_offered');
  desk.sell('private').act(changeListing, 'private', 'unlisted');
  expect(refusal(() => desk.join('private', 'a', hours(10, 11), ADMIN))).toBe('not_offered');
});

test('an entry takes no money, and no capacity that anyone else has', () => {
  const before = desk.events.length;
  desk.join('court', 'a', hours(13, 16));
  expect(desk.events.slice(before).map(({ type }) => type)).toEqual(['EntryJoined', 'QueueJoined']);
  // The part of its time that is free stays on sale while the whole does not fit.
  expect(refusal(() => desk.hold('court', 'b', hours(15, 16)))).toBeUndefined();
});

test('a customer has one entry for an offering and overlapping time', () => {
  desk.join('court', 'a', hours(10, 12));
  expect(refusal(() => desk.join('court', 'a', hours(11, 13)))).toBe('already_waiting');
  expect(refusal(() => desk.join('court', 'a', hours(12, 13)))).toBeUndefined();
});

test('a setting limits a customer to one entry for each resource', () => {
  desk.decide((it) => changeSettings(it, Settings.parse({ oneWaitlistEntryPerResource: true })));
  desk.join('court', 'a', hours(10, 11));
  expect(refusal(() => desk.join('court', 'a', hours(12, 13)))).toBe('already_waiting');
});

test('the depth limits overlapping entries, and leaving makes room', () => {
  const first = desk.join('court', 'a', hours(10, 12));
  desk.join('court', 'b', hours(11, 12));
  expect(refusal(() => desk.join('court', 'c', hours(11, 13)))).toBe('waitlist_full');
  expect(refusal(() => desk.join('court', 'd', hours(13, 14)))).toBeUndefined();
  expect(desk.act(leaveWaitlist, first)).toMatchObject({ status: 'voided', voidReason: 'withdrawn' });
  expect(refusal(() => desk.join('court', 'c', hours(11, 13)))).toBeUndefined();
});

test('from its expiry on an entry keeps nothing from others, recorded or not', () => {
  const entry = desk.join('court', 'a', { ...hours(10, 11), expiresAt: TODAY + DAY });
  desk.cancel(booked);
  desk.now = TODAY + DAY - 1;
  expect(refusal(() => desk.hold('court', 'b'))).toBe('slot_taken');
  desk.now++;
  expect(refusal(() => desk.hold('court', 'b'))).toBeUndefined();
  desk.serve();
  expect(desk.statuses(entry)).toEqual(['expired']);
  expect(desk.decide((it) => it.read(Resource, 'court').queue)).toEqual([]);
});

test('an entry expires by the time that it starts, and never in the past', () => {
  const entry = desk.join('court', 'a', { ...hours(10, 11), expiresAt: TODAY + 100 * DAY });
  expect(desk.entry(entry).expiresAt).toBe(hours(10, 11).startsAt);
  expect(refusal(() => desk.join('court', 'b', { ...hours(10, 11), expiresAt: TODAY - HOUR }))).toBe(
    'invalid_request',
  );
});

test.each([
  ['loses its waitlist', { waitlist: undefined }],
  ['draws on something else', { draws: [{ resourceId: 'other' }] }],
  ['is timed in another way', { timing: { type: 'nights' } }],
])('entries are voided when their offering %s', (_, change) => {
  const entry = desk.join('court', 'a');
  desk.resource('other').offering('court', change);
  expect(desk.entry(entry)).toMatchObject({ status: 'voided', voidReason: 'offering_changed' });
});

test('a resource that is added to an offering goes to those in line, in the order in which they came', () => {
  desk.sell('second');
  const onSecond = desk.book('second', 'holder');
  const earlier = desk.join('second', 'a');
  desk.now++;
  const later = desk.join('court', 'b');
  desk.sell('third').offering('court', { draws: [{ anyOf: ['court', 'second', 'third'] }] });
  desk.cancel(onSecond);

  expect(refusal(() => desk.hold('third', 'newcomer'))).toBe('slot_taken');
  desk.serve(['third']);
  expect([earlier, later].map((id) => desk.offerTo(id).claims[0].id)).toEqual(['second', 'third']);
});
