import { asText, inMajorUnits } from './csv.js';

test.each([
  '=1+1',
  ' =A1',
  '+49 30 1234',
  '-2',
  '@SUM(A1)',
  '\tx',
  '007',
  '1E5',
  '3-4',
  '1.10',
  'MAR-1',
  'TRUE',
  '123456789012',
  "'quoted",
])('a spreadsheet is kept from reinterpreting %j', (text) => expect(asText(text)).toBe(`'${text}`));

test.each(['Hall "B", east', 'Court 1', '4711', 'a=b', 'May', 'cus_1e5', 'Müller'])(
  '%j is left alone',
  (text) => expect(asText(text)).toBe(text),
);

test.each([
  [4500, 'EUR', '45.00'],
  [5, 'EUR', '0.05'],
  [4500, 'JPY', '4500'],
  [4500, 'KWD', '4.500'],
  [4500, 'HUF', '45.00'],
  [999_999_999_999, 'USD', '9999999999.99'],
])('%i minor units of %s are %s', (amount, currency, written) => {
  expect(inMajorUnits({ amount, currency })).toBe(written);
});
