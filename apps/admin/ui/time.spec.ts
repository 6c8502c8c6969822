import {
  addDays,
  daysLater,
  formatSpan,
  instantOf,
  instantsOf,
  mondayOf,
  rangeOf,
  wallTime,
} from './time.js';
import { zoneChoices } from './zones.js';

test("the dashboard has the service's zone rules, whatever the browser's are", () => {
  expect(instantOf('2031-11-18T10:00', 'America/Vancouver')).toBe('2031-11-18T17:00:00.000Z');
  expect(wallTime('2031-11-18T17:00:00Z', 'America/Vancouver')).toBe('2031-11-18T10:00');
});

test('the repeated hour is told apart', () => {
  const [startsAt, endsAt] = instantsOf('2031-11-02T01:00', 'America/Chicago');
  expect(formatSpan({ startsAt, endsAt }, 'America/Chicago')).toBe('2 Nov 2031, 01:00 CDT–01:00 CST');
});

test('dates and days keep to the calendar and the clock', () => {
  expect(rangeOf('2031-03-09', 1, 'America/Chicago')).toEqual({
    from: '2031-03-09T06:00:00.000Z',
    to: '2031-03-10T05:00:00.000Z',
  });
  expect(daysLater('2031-03-08T16:00:00Z', 2, 'America/Chicago')).toBe('2031-03-10T15:00:00.000Z');
  expect([mondayOf('2031-03-09'), mondayOf('2031-03-10'), addDays('2032-03-01', -1)]).toEqual([
    '2031-03-03',
    '2031-03-10',
    '2032-02-29',
  ]);
});

test.each([
  ['New York', 'America/New_York'],
  ['Kolkata', 'Asia/Kolkata'],
  ['Kyiv', 'Europe/Kyiv'],
  ['Nepal', 'Asia/Kathmandu'],
  ['Calcutta', 'Asia/Calcutta'],
])('a search of the zones for %s finds %s', (text, zone) => {
  const found = zoneChoices('Asia/Calcutta').filter(({ label }) => label.includes(text));
  expect(found.map(({ value }) => value)).toEqual([zone]);
});
