/** One small, crowded business with every kind of offering. Each definition comes out a little different each time. */
import type { z } from 'zod';
import type { OfferingDefinition } from '#libs/domain/offering/definition.js';
import type { When } from '#libs/domain/offering/timing.js';
import type { PromoDefinition } from '#libs/domain/promo/promo-code.js';
import type { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { DAY, HOUR, iso, MINUTE } from '#libs/domain/time.js';
import type { Time } from '../model/catalogue.js';
import type { Dice } from '../shared/dice.js';

/** Four days before the studio's clocks go forward. */
export const OPENING = Date.UTC(2030, 2, 27);

const SHOW_EVERY_MS = 12 * HOUR;
const SHOWS = 40;

/** The resources among which a booking can choose. */
export const GROUPS: Record<string, string[]> = { court: ['court1', 'court2'], berth: ['berth1', 'berth2'] };

/** An offering whose bookings have times of the same kind. */
export const ALTERNATIVES: Record<string, string> = {
  court: 'match',
  match: 'court',
  berth: 'cabin',
  cabin: 'berth',
};

export const daysOpen = () => Math.floor((Date.now() - OPENING) / DAY);

type Definitions<Schema extends z.ZodType> = Record<string, (dice: Dice) => Omit<z.input<Schema>, 'name'>>;

export const RESOURCES = {
  court1: () => ({ capacity: 1 }),
  court2: (dice) => ({ capacity: dice.oneOf(1, 1, 2) }),
  hall: (dice) => ({ capacity: dice.between(4, 8) }),
  artist: (dice) => ({ capacity: dice.between(4, 6) }),
  studio: () => ({
    capacity: 2,
    timeZone: 'Europe/Madrid',
    openingHours: [
      { days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], opens: '06:00', closes: '03:00' },
    ],
  }),
  guide: () => ({ capacity: 2 }),
  berth1: () => ({ capacity: 1 }),
  berth2: (dice) => ({ capacity: dice.between(1, 3) }),
  cabin: (dice) => ({ capacity: dice.between(5, 9) }),
  shirts: (dice) => ({ capacity: dice.between(10, 20) + 8 * daysOpen() }),
} satisfies Definitions<typeof ResourceDefinition>;

type Rules = NonNullable<z.input<typeof OfferingDefinition>['price']>['rules'];

const eur = (dice: Dice, per: 'booking' | 'hour' | 'night', rules?: Rules) => ({
  amount: dice.between(2000, 5000),
  currency: 'EUR',
  per,
  rules,
});
const waitlist = (dice: Dice) =>
  dice.chance(0.9) ? { depth: dice.between(1, 4), offerHours: 2, renewalDays: 1 } : undefined;
const limit = (dice: Dice, ...limits: number[]) => ({
  perCustomerLimit: dice.oneOf(...limits),
  perCustomerLimitScope: dice.oneOf('total', 'start', 'day', 'upcoming'),
});
const cancellation = [
  { hoursBefore: 12, refundPercent: 100 },
  { hoursBefore: 2, refundPercent: 40 },
];

export const OFFERINGS = {
  court: (dice) => ({
    draws: [{ anyOf: GROUPS.court, choose: dice.oneOf('first', 'least_used') }],
    ...limit(dice, 0, 0, 2),
    holdSeconds: dice.oneOf(2, 900, 900),
    bufferAfterMinutes: dice.oneOf(0, 10),
    freeWhenFinished: true,
    issuesTickets: true,
    questions: [{ id: 'rules', label: 'I accept the rules', type: 'consent', required: dice.chance(0.5) }],
    waitlist: waitlist(dice),
  }),
  match: (dice) => ({
    draws: [{ resourceId: 'court2' }, { resourceId: 'hall', units: 2 }],
    price: eur(dice, 'hour', [
      { group: 'members', days: ['wed', 'thu', 'sat'], amount: 1500 },
      { from: '17:45', to: '01:10', amount: dice.between(5000, 7000) },
      { minMinutes: 90, amount: 1800 },
    ]),
    cancellation,
    changeCutoffHours: dice.oneOf(undefined, 0, 0),
    issuesTickets: dice.chance(0.7),
    doorsOpenMinutes: 180,
    noticeMinutes: dice.oneOf(0, 45),
    active: dice.chance(0.9),
    waitlist: waitlist(dice),
  }),
  session: (dice) => ({
    draws: [
      { resourceId: 'studio' },
      ...(dice.chance(0.3) ? [{ resourceId: 'shirts', per: 'stock' as const }] : []),
    ],
    timing: { type: 'grid', durationMinutes: 60, stepMinutes: 30 },
    bufferBeforeMinutes: dice.oneOf(0, 15),
    price: eur(dice, 'booking', [{ days: ['wed', 'fri', 'sat'], from: '21:00', to: '02:00', amount: 6001 }]),
    tax: { percent: 21, included: false },
    deposit: { percent: 30, refundable: dice.chance(0.5) },
    addOns: [{ id: 'prints', name: 'Prints', amount: 750, maxQuantity: 5, editableAfterStart: true }],
    completeWhenPaid: true,
  }),
  show: (dice) => ({
    draws: [{ resourceId: 'hall' }, { resourceId: 'artist', per: 'hour' }],
    timing: { type: 'slots', slots: shows(dice.between(3, 5)) },
    price: { amount: 4500, currency: 'JPY', rules: [{ minDaysAhead: 1, amount: 3999 }] },
    ticketTypes: [
      { id: 'adult', name: 'Adult', amount: 4500 },
      { id: 'child', name: 'Child', amount: dice.between(1000, 3000) },
    ],
    ...limit(dice, 0, 2, 3),
    issuesTickets: true,
    doorsOpenMinutes: dice.oneOf(undefined, 720, 1_440),
    freeWhenFinished: true,
    waitlist: waitlist(dice),
  }),
  tour: (dice) => ({
    draws: [{ resourceId: 'guide' }],
    approval: { hours: 3 },
    price: dice.chance(0.6) ? eur(dice, 'hour') : undefined,
    waitlist: waitlist(dice),
  }),
  berth: (dice) => ({
    draws: [{ anyOf: GROUPS.berth }],
    timing: { type: 'nights' },
    price: eur(dice, 'night'),
    approval: dice.chance(0.5) ? { terms: 'v1' } : undefined,
    startByClock: true,
    completeByClock: true,
    waitlist: waitlist(dice),
  }),
  cabin: (dice) => ({
    draws: [{ resourceId: 'cabin' }],
    timing: { type: 'nights' },
    price: eur(dice, 'night', [
      { days: ['fri', 'sat'], amount: dice.between(5000, 7000) },
      { season: { from: '11-01', to: '03-31' }, minNights: 2, amount: 1900 },
    ]),
    tax: { percent: 7, included: true },
    addOns: [
      { id: 'levy', name: 'Tourist tax', amount: 150, per: 'person_night', required: true, tax: null },
    ],
    deposit: { percent: 25, refundable: dice.chance(0.5), chargeBalanceDaysBefore: 4 },
    cancellation,
    completeByClock: true,
    waitlist: waitlist(dice),
  }),
  shirt: (dice) => ({
    draws: [{ resourceId: 'shirts' }],
    timing: { type: 'stock' },
    price: eur(dice, 'booking'),
    perCustomerLimit: dice.oneOf(0, 2, 4),
    issuesTickets: true,
    waitlist: waitlist(dice),
  }),
} satisfies Definitions<typeof OfferingDefinition>;

/** There are few uses, so that holds race for the last, and more as the days pass. */
export const PROMO_CODES = {
  TENTH: (dice) => ({
    percentOff: 10,
    offeringIds: ['match', 'session', 'show', 'cabin'],
    maxUses: dice.between(2, 4) + 3 * daysOpen(),
    maxUsesPerCustomer: 1,
  }),
  TWENTY: (dice) => ({
    amountOff: { amount: 2000, currency: 'EUR' },
    maxUses: dice.between(1, 3) + 2 * daysOpen(),
  }),
} satisfies Definitions<typeof PromoDefinition>;

const showAt = (number: number): Time => {
  const startsAt = OPENING + number * SHOW_EVERY_MS + 15 * MINUTE;
  return { startsAt, endsAt: startsAt + HOUR };
};

const shows = (capacity: number) =>
  Array.from({ length: SHOWS }, (_, number) => {
    const { startsAt, endsAt } = showAt(number);
    return { startsAt: iso(startsAt), endsAt: iso(endsAt), capacity };
  });

/** A time soon, or one that follows `after`, as a request names it and as it then is. */
export function timeOf(
  offeringId: string,
  dice: Dice,
  after?: Time | null,
): { when: When; time: Time | null } {
  const now = Date.now();
  if (offeringId === 'shirt') return { when: {}, time: null };
  if (offeringId === 'berth' || offeringId === 'cabin') {
    const checkIn = Math.floor(
      (after?.endsAt ?? now + dice.between(0, offeringId === 'cabin' ? 7 : 3) * DAY) / DAY,
    );
    const checkOut = checkIn + dice.between(1, 2);
    const time = { startsAt: checkIn * DAY + 15 * HOUR, endsAt: checkOut * DAY + 11 * HOUR };
    return { when: { checkIn, checkOut }, time };
  }

  const halfHour = 30 * MINUTE;
  const startsAt =
    after?.endsAt ?? Math.floor(now / halfHour + dice.between(0, dice.oneOf(6, 6, 48))) * halfHour;
  const time =
    offeringId === 'show'
      ? showAt(Math.ceil((now - OPENING) / SHOW_EVERY_MS) + dice.between(0, 2))
      : { startsAt, endsAt: startsAt + halfHour * (offeringId === 'session' ? 2 : dice.between(1, 3)) };
  return { when: time, time };
}
