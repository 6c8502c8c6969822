/** What a field takes, and who is typing. */
export interface NumberRules {
  /** The most decimal places that the field can hold. */
  decimals: number;
  locale: string;
  /** An ISO 4217 code, or `%`. It may be typed or pasted beside the figures. */
  unit?: string;
  min?: number;
  max?: number;
}

/** An empty field has neither a value nor a fault. `guesses` are what the person may have meant. */
type Reading = { value?: number; fault?: string; guesses?: number[] };

const MAX_DIGITS = 15;

/** Thousands, or the lakhs and crores of India. */
const GROUPED = /^[1-9]\d{0,2}(?:([., ])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;

/** `1,200` and `1.200` are each twelve hundred in some countries, and one and a fifth in others. */
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** Reads a number as people write it anywhere. It never drops a digit, and asks rather than guess. */
export function readNumber(typed: string, rules: NumberRules): Reading {
  if (!typed.trim()) return {};
  const { decimals, unit, min = 0, max = Infinity } = rules;
  const [, minus, figures] = /^(-?) ?([\d., ]*\d[\d., ]*)$/.exec(plainFigures(typed, rules)) ?? [];
  if (!figures) return { fault: isCurrency(unit) ? `Type an amount in ${unit}` : 'Type a number' };
  if (figures.replace(/\D/g, '').length > MAX_DIGITS) return { fault: 'That is too many digits' };

  const readings = [...new Set(['.', ','].flatMap((mark) => withDecimalMark(figures, mark)))];
  if (!readings.length) return { fault: 'Check the commas, points and spaces' };
  const exact = readings
    .filter((value) => Number(value.toFixed(decimals)) === value)
    .map((value) => (minus && value ? -value : value));
  if (!exact.length) return { fault: decimals ? `At most ${decimals} decimal places` : 'Use a whole number' };
  const allowed = exact.filter((value) => value >= min && value <= max).sort((a, b) => a - b);
  if (!allowed.length) return { fault: exact[0]! < min ? `At least ${min}` : `At most ${max}` };

  const mark = EITHER_WAY.exec(figures)?.[1];
  if (!mark) return { value: allowed[0] };
  const isLocalDecimal = mark === decimalMarkOf(rules.locale);
  const whole = allowed.find((value) => Math.abs(value) >= 1_000);
  const fraction = allowed.find((value) => value !== whole);
  if (whole === undefined) return { value: fraction };
  if (decimals < 3 && !isLocalDecimal) return { value: whole };
  // The dashboard itself writes a comma for thousands, so only a point is safely a decimal mark.
  if (decimals >= 3 && isLocalDecimal && mark === '.' && fraction) return { value: fraction };
  return { fault: 'Which did you mean?', guesses: allowed };
}

/** Text that is read as this number without a question. Money has all its decimal places. */
export function writeNumber(value: number, rules: NumberRules) {
  const fixed = value.toFixed(rules.decimals);
  const text = isCurrency(rules.unit) ? fixed : String(Number(fixed));
  return readNumber(text, rules).guesses ? `${text}0` : text;
}

function withDecimalMark(figures: string, mark: string): number[] {
  const [whole = '', fraction = '', ...more] = figures.split(mark);
  const isWellFormed = !more.length && /^\d*$/.test(fraction) && (/^\d*$/.test(whole) || GROUPED.test(whole));
  return isWellFormed ? [Number(`${whole.replace(/\D/g, '')}.${fraction}`)] : [];
}

const isCurrency = (unit?: string): unit is string => !!unit && unit !== '%';

const decimalMarkOf = (locale: string) => (1.5).toLocaleString(locale, { numberingSystem: 'latn' })[1];

const tidy = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Format}/gu, '')
    .replace(/[\s'’]+/g, ' ')
    .toUpperCase();

/** Leaves ASCII digits, marks and single spaces, and anything that does not belong. */
function plainFigures(typed: string, { unit, locale }: NumberRules) {
  const digits = [...(9_876_543_210).toLocaleString(locale, { useGrouping: false })].reverse();
  const text = [...tidy(typed)]
    .map((letter) => (digits.includes(letter) ? digits.indexOf(letter) : letter))
    .join('')
    .replace('−', '-')
    .replace('٫', '.')
    .replaceAll('٬', ' ')
    .trim();
  const sign = signsOf(unit, locale).find((each) => text.startsWith(each) || text.endsWith(each));
  if (!sign) return text;
  return (text.startsWith(sign) ? text.slice(sign.length) : text.slice(0, -sign.length)).trim();
}

/** The longest first, so that `US$` is not taken for `$`. */
function signsOf(unit: string | undefined, locale: string) {
  if (!isCurrency(unit)) return unit ? [unit] : [];
  const signs = [locale, 'en'].flatMap((language) =>
    (['symbol', 'narrowSymbol'] as const).map(
      (currencyDisplay) =>
        new Intl.NumberFormat(language, { style: 'currency', currency: unit, currencyDisplay })
          .formatToParts(1)
          .find(({ type }) => type === 'currency')!.value,
    ),
  );
  return [unit, ...signs].map(tidy).sort((a, b) => b.length - a.length);
}
