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
