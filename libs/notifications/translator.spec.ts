import { translatorFor } from './translator.js';

const t = translatorFor();

test.each([
  [4_500, 'EUR', '€45.00'],
  [4_500, 'JPY', 'JP¥4,500'],
  [4_510, 'KWD', 'KWD 4.510'],
  [4_550, 'HUF', 'HUF 45.50'],
  [4_500, 'IQD', 'IQD 4.500'],
  [4_500, 'RWF', 'RWF 4,500'],
])('%d minor units of %s read as %s', (amount, currency, text) => {
  expect(t.money({ amount, currency }).replace(/\s/, ' ')).toBe(text);
});

test('an interval names both days when it crosses midnight, and follows a change of the clocks', () => {
  const time = { startsAt: Date.parse('2030-03-30T22:00Z'), endsAt: Date.parse('2030-03-31T08:00Z') };
  expect(t.interval(time, 'Europe/Berlin')).toBe(
    'Sat 30 March 2030, 23:00 to Sun 31 March 2030, 10:00 (Europe/Berlin)',
  );
});

test('the repeated hour is told apart', () => {
  const time = { startsAt: Date.parse('2031-11-02T06:00Z'), endsAt: Date.parse('2031-11-02T07:00Z') };
  expect(t.interval(time, 'America/Chicago')).toBe(
    'Sun 2 November 2031, 01:00 CDT–01:00 CST (America/Chicago)',
  );
});

test("times follow current zone rules, whatever the runtime's are", () => {
  const time = { startsAt: Date.parse('2031-11-18T17:00Z'), endsAt: Date.parse('2031-11-19T07:00Z') };
  expect(t.interval(time, 'America/Vancouver')).toBe(
    'Tue 18 November 2031, 10:00 to Wed 19 November 2031, 00:00 (America/Vancouver)',
  );
});

test.each([
  ['de', 'Di., 18. November 2031, 13:30 (America/Vancouver)', '1.234,50 HUF'],
  ['en-US', 'Tue, November 18, 2031, 1:30 PM (America/Vancouver)', 'HUF 1,234.50'],
  ['fr', 'mar. 18 novembre 2031, 13:30 (America/Vancouver)', '1 234,50 HUF'],
])('%s keeps those rules and digits, in its own way of writing', (locale, time, money) => {
  const own = translatorFor(locale);
  const written = [
    own.instant(Date.parse('2031-11-18T20:30Z'), 'America/Vancouver'),
    own.money({ amount: 123_450, currency: 'HUF' }),
  ];
  expect(written.map((text) => text.replace(/\s/g, ' '))).toEqual([time, money]);
});
