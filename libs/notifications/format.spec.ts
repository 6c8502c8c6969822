import { formatInterval, formatMoney } from './format.js';

test.each([
  [4_500, 'EUR', '€45.00'],
  [4_500, 'JPY', 'JP¥4,500'],
  [4_510, 'KWD', 'KWD 4.510'],
  [4_550, 'HUF', 'HUF 45.50'],
  [4_500, 'IQD', 'IQD 4.500'],
  [4_500, 'RWF', 'RWF 4,500'],
])('%d minor units of %s read as %s', (amount, currency, text) => {
  expect(formatMoney({ amount, currency }).replace(/\s/, ' ')).toBe(text);
});

test('an interval names both days when it crosses midnight, and follows a change of the clocks', () => {
  const time = { startsAt: Date.parse('2030-03-30T22:00Z'), endsAt: Date.parse('2030-03-31T08:00Z') };
  expect(formatInterval(time, 'Europe/Berlin')).toBe(
    'Sat 30 March 2030, 23:00 to Sun 31 March 2030, 10:00 (Europe/Berlin)',
  );
});

test('the repeated hour is told apart', () => {
  const time = { startsAt: Date.parse('2031-11-02T06:00Z'), endsAt: Date.parse('2031-11-02T07:00Z') };
  expect(formatInterval(time, 'America/Chicago')).toBe(
    'Sun 2 November 2031, 01:00 CDT–01:00 CST (America/Chicago)',
  );
});

test("times follow current zone rules, whatever the runtime's are", () => {
  const time = { startsAt: Date.parse('2031-11-18T17:00Z'), endsAt: Date.parse('2031-11-19T07:00Z') };
  expect(formatInterval(time, 'America/Vancouver')).toBe(
    'Tue 18 November 2031, 10:00 to Wed 19 November 2031, 00:00 (America/Vancouver)',
  );
});
