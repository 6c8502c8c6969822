/** Random businesses, and what is asked of them, on the days when prices are hardest to get right. */
import fc from 'fast-check';
import { DAY, iso, MINUTE } from '#libs/domain/time.js';

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const between = (min, max) => fc.integer({ min, max });

/** Clocks that change by an hour, by half an hour and at midnight; a year's end; a leap day. */
const PLACES = [
  ['Europe/Madrid', '2030-03-31T01:00Z'],
  ['Europe/Madrid', '2030-10-27T01:00Z'],
  ['America/New_York', '2030-11-03T06:00Z'],
  ['Australia/Lord_Howe', '2030-04-06T15:00Z'],
  ['Australia/Lord_Howe', '2030-10-05T15:30Z'],
  ['America/Santiago', '2030-04-07T03:00Z'],
  ['America/Santiago', '2030-09-08T04:00Z'],
  ['Asia/Kathmandu', '2030-12-31T18:15Z'],
  ['Pacific/Kiritimati', '2032-02-28T10:00Z'],
].map(([zone, instant]) => ({ zone, instant: Date.parse(instant) }));

/** Amounts here count the least that can be charged: a yen, a cent, or ten fils. */
export const STEPS = { JPY: 1, EUR: 1, KWD: 10 };

const anAmount = fc.oneof(fc.constantFrom(0, 1, 1_200, 6_000), between(100, 9_999), between(100, 9_999));
const aTax = fc.record({ percent: fc.constantFrom(0, 7, 7.7, 19), included: fc.boolean() });
const aClockTime = fc.constantFrom(
  '00:00',
  '00:30',
  '01:45',
  '02:00',
  '02:15',
  '02:30',
  '03:00',
  '14:10',
  '23:20',
);
const aDate = (instant, days) => iso(instant + days * DAY).slice(0, 10);

function aRule({ instant }, isByNight) {
  const aSaleTime = between(-4, 0).map((days) => iso(instant + days * 2 * DAY));
  const conditions = [
    fc.record({ days: fc.subarray(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], { minLength: 1 }) }),
    fc.tuple(between(-2, 2), between(-2, 2)).map(([from, to]) => ({
      season: { from: aDate(instant, from).slice(5), to: aDate(instant, to).slice(5) },
    })),
    fc.tuple(between(-2, 1), between(0, 2)).map(([from, more]) => ({
      dates: { from: aDate(instant, from), to: aDate(instant, from + more) },
    })),
    fc.oneof(fc.record({ soldFrom: aSaleTime }), fc.record({ soldBefore: aSaleTime })),
    fc.oneof(fc.record({ minDaysAhead: between(3, 8) }), fc.record({ maxDaysAhead: between(3, 8) })),
    fc.constant({ group: 'members' }),
    {
      arbitrary: fc.record(
        isByNight ? { minNights: between(2, 4) } : { minMinutes: fc.constantFrom(60, 90, 180) },
      ),
      weight: 3,
    },
  ];
  const hours = fc.record({ from: aClockTime, to: aClockTime }).filter(({ from, to }) => from !== to);
  const hoursOfSomeDays = fc
    .tuple(hours, fc.oneof(...conditions.slice(0, 3)))
    .map(([a, b]) => ({ ...a, ...b }));
  const byTheClock = [hours, hoursOfSomeDays].map((arbitrary) => ({ arbitrary, weight: isByNight ? 0 : 5 }));
  const aCondition = fc.oneof(...conditions, ...byTheClock);
  return fc
    .tuple(
      anAmount,
      maybe(fc.constantFrom('adult', 'child')),
      fc.array(aCondition, { minLength: 1, maxLength: 2 }),
    )
    .map(([amount, ticketType, all]) => Object.assign({ amount, ticketType }, ...all));
}

function anOffering(place, currency, isByNight) {
  const anAddOn = (id, required) =>
    fc.record({
      id: fc.constant(id),
      name: fc.constant(id),
      amount: anAmount,
      per: fc.constantFrom('booking', 'person', ...(isByNight ? ['night', 'person_night'] : ['hour'])),
      tax: maybe(fc.option(aTax, { freq: 3 })),
      required,
      maxQuantity: fc.constant(2),
    });
  const unit = isByNight ? 'night' : 'hour';
  return fc
    .record({
      amount: anAmount,
      per: fc.constantFrom(unit, unit, unit, 'booking'),
      rules: fc.array(aRule(place, isByNight), { maxLength: 6 }),
      child: maybe(anAmount),
      tax: maybe(aTax, 4),
      addOns: fc.tuple(anAddOn('cleaning', fc.boolean()), anAddOn('tea', fc.constant(false))),
      refundPercent: maybe(fc.constantFrom(0, 50, 100)),
    })
    .map(({ amount, per, rules, child, refundPercent, ...rest }) => {
      const hasTypes = child !== undefined;
      const types = Object.entries({ adult: amount, child }).map(([id, amount]) => ({
        id,
        name: id,
        amount,
      }));
      return {
        ...rest,
        timing: { type: isByNight ? 'nights' : 'range' },
        price: {
          amount,
          currency,
          per,
          rules: rules.map((rule) => (hasTypes ? rule : { ...rule, ticketType: undefined })),
        },
        ticketTypes: hasTypes ? types : undefined,
        cancellation: refundPercent === undefined ? undefined : [{ hoursBefore: 0, refundPercent }],
      };
    });
}

const aCode = (currency) => {
  const money = between(1, 20_000).map((amount) => ({ amount, currency }));
  const limits = {
    minTotal: maybe(money),
    maxQuantity: fc.constantFrom(undefined, undefined, undefined, 1, 2),
  };
  return fc.oneof(
    fc.record({ percentOff: fc.constantFrom(10, 33.3, 100), ...limits }),
    fc.record({ amountOff: money, ...limits }),
  );
};

function aTime({ instant }, isByNight) {
  if (isByNight)
    return fc.tuple(between(-2, 1), between(1, 5)).map(([day, nights]) => {
      const checkIn = Math.floor(instant / DAY) + day;
      return { checkIn, checkOut: checkIn + nights };
    });
  const aLength = fc.oneof(fc.constantFrom(1, 60, 90, 180, 1_500), between(2, 300));
  const aStart = fc.oneof(fc.constantFrom(-120, -60, 0), between(-240, 120), between(-1_440, 1_440));
  return fc.tuple(aStart, aLength).map(([start, length]) => ({
    startsAt: instant + start * MINUTE,
    endsAt: instant + (start + length) * MINUTE,
  }));
}

function aParty({ ticketTypes }) {
  return fc.tuple(between(1, 3), between(0, 3), between(0, 2)).map(([quantity, children, others]) => {
    const tickets = [
      { type: 'adult', quantity: Math.max(0, quantity - children) },
      { type: 'child', quantity: Math.min(children, quantity) },
    ].filter((each) => each.quantity);
    return { quantity, tickets: ticketTypes && tickets, guests: quantity + others };
  });
}

const someAddOns = fc.subarray([
  { id: 'cleaning', quantity: 1 },
  { id: 'tea', quantity: 2 },
]);

/** A business and its customer, with one or two things to buy and a few changes of mind. */
export const aSale = fc
  .tuple(
    fc.constantFrom(...PLACES),
    fc.constantFrom(...Object.keys(STEPS)),
    fc.constantFrom(false, false, true),
  )
  .chain(([place, currency, isByNight]) =>
    anOffering(place, currency, isByNight).chain((offering) => {
      const [time, party] = [aTime(place, isByNight), aParty(offering)];
      const order = fc
        .tuple(time, party, someAddOns)
        .map(([when, who, addOns]) => ({ ...when, ...who, addOns }));
      const change = fc.oneof(
        { arbitrary: fc.record({ when: time }), weight: 5 },
        { arbitrary: party, weight: 3 },
        { arbitrary: fc.constant('shorten'), weight: 3 },
        fc.constant('cancel'),
      );
      const changes = fc.array(fc.tuple(between(0, 1), change), { maxLength: 4 });
      return fc.record({
        zone: fc.constant(place.zone),
        soldAt: fc
          .oneof(fc.constant(0), between(0, 4 * 1_440))
          .map((ago) => place.instant - 4 * DAY - ago * MINUTE),
        offering: fc.constant(offering),
        code: maybe(aCode(currency)),
        groups: fc.subarray(['members']),
        orders: fc.array(order, { minLength: 1, maxLength: 2 }),
        beforePaying: changes,
        afterPaying: changes,
      });
    }),
  );
