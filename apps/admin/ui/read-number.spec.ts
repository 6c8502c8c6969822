import fc from 'fast-check';
import { readNumber, writeNumber } from './read-number.js';

const EUR = { decimals: 2, unit: 'EUR', locale: 'en-GB' };
const JPY = { decimals: 0, unit: 'JPY', locale: 'en-GB' };
const KWD = { decimals: 3, unit: 'KWD', locale: 'en-GB' };
const COUNT = { decimals: 0, locale: 'en-GB' };
const PERCENT = { decimals: 4, unit: '%', max: 100, locale: 'en-GB' };
const german = (rules) => ({ ...rules, locale: 'de' });

test.each([
  ['1,200', EUR, 1_200],
  ['1,200.00', EUR, 1_200],
  ['1.200,50', EUR, 1_200.5],
  ['1.200', german(EUR), 1_200],
  ['19,5', EUR, 19.5],
  ['19.', EUR, 19],
  ['.5', EUR, 0.5],
  ['0.500', EUR, 0.5],
  [' € 1\u202f200,50\u00a0', EUR, 1_200.5],
  ['12 eur', EUR, 12],
  ["1'200.50", EUR, 1_200.5],
  ['1,23,456.70', EUR, 123_456.7],
  ['45.00', JPY, 45],
  ['￥４，５００', JPY, 4_500],
  ['1.200', KWD, 1.2],
  ['2,000', COUNT, 2_000],
  ['1.000.000', COUNT, 1_000_000],
  ['8,875 %', PERCENT, 8.875],
])('%j is read as it was meant', (text, rules, value) => expect(readNumber(text, rules)).toEqual({ value }));

test.each([
  ['1.200', EUR, [1.2, 1_200]],
  ['1,200', german(EUR), [1.2, 1_200]],
  ['19.999', EUR, [19_999]],
  ['1,200', KWD, [1.2, 1_200]],
  ['2.000', COUNT, [2, 2_000]],
])('%j could mean two things, so the person is asked', (text, rules, guesses) =>
  expect(readNumber(text, rules)).toEqual({ fault: 'Which did you mean?', guesses }),
);

test.each([
  ['45.50', JPY, 'Use a whole number'],
  ['0.125', EUR, 'At most 2 decimal places'],
  ['$12', EUR, 'Type an amount in EUR'],
  ['12k', COUNT, 'Type a number'],
  ['1e3', COUNT, 'Type a number'],
  ['1,2,3', EUR, 'Check the commas, points and spaces'],
  ['19 50', EUR, 'Check the commas, points and spaces'],
  ['-5', EUR, 'At least 0'],
  ['101', PERCENT, 'At most 100'],
  ['9007199254740993', COUNT, 'That is too many digits'],
])('%j is refused, and never rounded or trimmed', (text, rules, fault) =>
  expect(readNumber(text, rules)).toEqual({ fault }),
);

const LOCALES = 'en-US en-IN de de-CH fr fr-CA es pt-BR nl sv pl ru tr ja he ar-EG fa bn'.split(' ');
const OPTIONS = { seed: 1, numRuns: 600 };

const amounts = fc
  .record({
    field: fc.constantFrom(EUR, JPY, KWD),
    locale: fc.constantFrom(...LOCALES),
    minor: fc.oneof(fc.nat(10 ** 4), fc.nat(10 ** 6), fc.nat(2 ** 31 - 1)),
  })
  .map(({ field, locale, minor }) => ({ rules: { ...field, locale }, value: minor / 10 ** field.decimals }));

/** As the runtime's own locale data writes it, which the reader's rules for separators do not use. */
const written = (value, { unit, decimals }, locale, style, useGrouping) =>
  value.toLocaleString(locale, { style, currency: unit, useGrouping, maximumFractionDigits: decimals });

const styles = fc.constantFrom('decimal', 'currency');

test('an amount written in the person’s own way is read as itself, or is among the answers offered', () => {
  let asked = 0;
  fc.assert(
    fc.property(amounts, styles, fc.boolean(), ({ rules, value }, style, useGrouping) => {
      const { value: read, guesses } = readNumber(
        written(value, rules, rules.locale, style, useGrouping),
        rules,
      );
      expect(guesses ?? [read]).toContain(value);
      if (guesses) asked++;
    }),
    OPTIONS,
  );
  expect(asked).toBeLessThan(OPTIONS.numRuns / 5);
});

test('euros and yen written in another country’s way are never read as another amount', () =>
  fc.assert(
    fc.property(amounts, fc.constantFrom(...LOCALES), styles, ({ rules, value }, writer, style) => {
      fc.pre(rules.decimals < 3);
      expect([value, undefined]).toContain(
        readNumber(written(value, rules, writer, style, true), rules).value,
      );
    }),
    OPTIONS,
  ));

test('a saved amount is shown as text that reads back without a question', () =>
  fc.assert(
    fc.property(amounts, ({ rules, value }) => {
      expect(readNumber(writeNumber(value, rules), rules)).toEqual({ value });
    }),
    OPTIONS,
  ));

test('after any edits, what is read has exactly the digits that are shown', () => {
  const edits = fc.array(fc.tuple(fc.nat(12), fc.constantFrom('', '', '', ...'0159.,  ')), { maxLength: 8 });
  const significant = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  fc.assert(
    fc.property(amounts, edits, ({ rules, value }, edits) => {
      let text = writeNumber(value, rules);
      for (const [place, key] of edits) {
        text = text.slice(0, place) + key + text.slice(key ? place : place + 1);
        const reading = readNumber(text, rules);
        if (reading.value === undefined) expect(!!reading.fault).toBe(!!text.trim());
        else expect(significant(reading.value.toFixed(rules.decimals))).toBe(significant(text));
        // One mark with a digit or two after it is a decimal mark everywhere.
        if (/^\d+[.,]\d{1,2}$/.test(text))
          expect([+text.replace(',', '.'), undefined]).toContain(reading.value);
      }
    }),
    OPTIONS,
  );
});
