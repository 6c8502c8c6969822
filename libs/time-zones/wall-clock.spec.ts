import fc from 'fast-check';
import { isZone, zonesInUse } from './rules.js';
import { presumedOffsetMinutes, runtimeOffsetMinutes } from './runtime.js';
import { instantOf, instantsOf, offsetAt, spellReading, timeOfDay } from './wall-clock.js';

const HOUR = 3_600_000;
const when = (zone, wall) => new Date(instantOf(zone, Date.parse(`${wall}Z`))).toISOString().slice(0, 16);

// The answers are those of `zdump` with the IANA database 2026f. Node 20.19 gives others.
test.each([
  ['America/Vancouver', '2031-11-18T10:00', '2031-11-18T17:00'],
  ['Africa/Casablanca', '2031-06-18T10:00', '2031-06-18T10:00'],
  ['America/Coyhaique', '2031-06-18T10:00', '2031-06-18T13:00'],
])("the rules for %s are current, whatever the runtime's are", (zone, wall, utc) => {
  expect(when(zone, wall)).toBe(utc);
});

test('summer time goes on to the last year that can be booked', () => {
  expect(when('Europe/Berlin', '2999-07-01T12:00')).toBe('2999-07-01T10:00');
  expect(when('Europe/Berlin', '2999-12-01T12:00')).toBe('2999-12-01T11:00');
  expect(when('Australia/Sydney', '2500-07-01T12:00')).toBe('2500-07-01T02:00');
});

test('a skipped time moves forward by the gap, and a repeated one means its first occurrence', () => {
  expect(when('America/Chicago', '2031-03-09T02:30')).toBe('2031-03-09T08:30');
  expect(instantsOf('America/Chicago', Date.parse('2031-03-09T02:30Z'))).toEqual([]);
  expect(when('America/Chicago', '2031-11-02T01:30')).toBe('2031-11-02T06:30');
  expect(when('Pacific/Apia', '2011-12-30T12:00')).toBe('2011-12-30T22:00');
});

test.each([
  ['Europe/Berlin', '2030-10-27T02:30', ['02:30 CEST', '02:30 CET']],
  ['Australia/Lord_Howe', '2030-04-07T01:45', ['01:45 UTC+11:00', '01:45 UTC+10:30']],
  ['America/Santiago', '2024-04-06T23:00', ['23:00 UTC-03:00', '23:00 UTC-04:00']],
  ['Europe/Moscow', '2014-10-26T01:30', ['01:30 UTC+04:00', '01:30 UTC+03:00']],
  ['Europe/Berlin', '2030-10-27T03:00', ['03:00']],
])('in %s, %s is told apart only if it comes twice', (zone, wall, labels) => {
  expect(instantsOf(zone, Date.parse(`${wall}Z`)).map((at) => timeOfDay(zone, at))).toEqual(labels);
});

test('on past years, which every runtime knows, the rules agree with Intl', () => {
  const zones = [
    'Australia/Lord_Howe',
    'America/Santiago',
    'America/Havana',
    'Africa/Cairo',
    'Africa/Casablanca',
    'Asia/Kathmandu',
    'America/St_Johns',
  ];
  const hours = fc.integer({ min: Date.UTC(2005, 0) / HOUR, max: Date.UTC(2025, 0) / HOUR });
  fc.assert(
    fc.property(fc.constantFrom(...zones), hours, (timeZone, hour) => {
      const instant = hour * HOUR;
      const shown = new Date(instant).toLocaleString('sv', { timeZone }).replace(' ', 'T');
      expect(spellReading(timeZone, instant)).toBe(shown);
      expect(instantsOf(timeZone, Date.parse(`${shown}Z`))).toContain(instant);
      expect(runtimeOffsetMinutes(timeZone, instant) * 60_000).toBe(offsetAt(timeZone, instant));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a zone is a name in any case, old or new, and never an offset', () => {
  const known = ['utc', 'Asia/Calcutta', 'Europe/Kyiv', 'US/Pacific-New', 'SystemV/EST5EDT'];
  expect(known.filter(isZone)).toEqual(known);
  expect(['+02:00', 'Europe_Berlin', 'PST', 'constructor', ''].filter(isZone)).toEqual([]);
  expect([...zonesInUse().keys()].filter((zone) => !isZone(zone))).toEqual([]);
});

describe('what was stored without offsets', () => {
  const upToDateNode = (zone, instant) => offsetAt(zone, instant) / 60_000;
  const [winter, summer] = [Date.UTC(2031, 0, 10), Date.UTC(2031, 6, 10)];

  test('is read by the former rules, even on a Node that knows the new ones', () => {
    expect(presumedOffsetMinutes('america/vancouver', winter, upToDateNode)).toBe(-480);
    expect(presumedOffsetMinutes('America/Vancouver', summer, upToDateNode)).toBe(-420);
    expect(presumedOffsetMinutes('Europe/Berlin', winter, upToDateNode)).toBe(60);
  });

  // Only Node 20.19 has the rules to compare with. If this fails after an update of the rules, list the zone.
  (process.versions.tz === '2025a' ? test : test.skip)('in every zone that has changed', () => {
    const missed = Intl.supportedValuesOf('timeZone').filter((zone) =>
      [summer, Date.UTC(2031, 10, 20)].some(
        (at) => presumedOffsetMinutes(zone, at, upToDateNode) !== runtimeOffsetMinutes(zone, at),
      ),
    );
    expect(missed).toEqual([]);
  });
});
