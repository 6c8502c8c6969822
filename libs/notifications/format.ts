import { digitsOf } from '#libs/currencies/currencies.js';
import type { Money } from '#libs/domain/money/money.js';
import { DAY, type Interval } from '#libs/domain/time.js';
import { readingAt, timeOfDay } from '#libs/time-zones/wall-clock.js';

/** Messages are in English, with the day before the month and a 24-hour clock. */
const LOCALE = 'en-GB';

const DATE = { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' } as const;

/** Users' text for a place that has one line: a header, a title, a row. */
export const oneLine = (text: string) => text.replace(/[\s\p{Control}]+/gu, ' ').trim();

/** The digits are ISO 4217's, as in the amount. Intl's own differ for some currencies, such as HUF. */
export function formatMoney({ amount, currency }: Money) {
  const digits = digitsOf(currency);
  const format = new Intl.NumberFormat(LOCALE, {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
  });
  return format.format(amount / 10 ** digits);
}

const DATES = new Intl.DateTimeFormat(LOCALE, { ...DATE, timeZone: 'UTC' });

const formatDate = (instant: number, zone: string) => DATES.format(readingAt(zone, instant)).replace(',', '');

const dateAndTime = (instant: number, zone: string) =>
  `${formatDate(instant, zone)}, ${timeOfDay(zone, instant)}`;

const zoneName = (zone: string) => `(${zone.replaceAll('_', ' ')})`;

export const formatInstant = (instant: number, zone: string) =>
  `${dateAndTime(instant, zone)} ${zoneName(zone)}`;

export function formatInterval({ startsAt, endsAt }: Interval, zone: string) {
  const sameDay = formatDate(startsAt, zone) === formatDate(endsAt, zone);
  const end = sameDay ? `–${timeOfDay(zone, endsAt)}` : ` to ${dateAndTime(endsAt, zone)}`;
  return `${dateAndTime(startsAt, zone)}${end} ${zoneName(zone)}`;
}

/** A calendar date, in days since 1970. */
export const formatDay = (day: number) => formatDate(day * DAY, 'UTC');
