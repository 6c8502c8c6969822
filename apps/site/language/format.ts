import { useMemo } from 'react';
import { digitsOf } from '../../../libs/currencies/currencies.js';
import { useLanguage } from './language.js';

export interface Money {
  readonly amount: number;
  readonly currency: string;
}

const DATE_STYLES = {
  long: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  medium: { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  monthShort: { month: 'short' },
  weekday: { weekday: 'long' },
  weekdayShort: { weekday: 'short' },
  time: { timeStyle: 'short' },
} as const;

export type DateStyle = keyof typeof DATE_STYLES;

export function formatsFor(locale: string) {
  const dates = new Map<DateStyle, Intl.DateTimeFormat>();
  const unit = (count: number, name: string, unitDisplay: 'short' | 'long') =>
    count.toLocaleString(locale, { style: 'unit', unit: name, unitDisplay });

  /** A calendar date, or what a wall clock shows, as the instant at which a clock in UTC shows the same. */
  function day(day: string | number, style: DateStyle = 'medium') {
    if (!dates.has(style))
      dates.set(style, new Intl.DateTimeFormat(locale, { ...DATE_STYLES[style], timeZone: 'UTC' }));
    return dates.get(style)!.format(new Date(day));
  }

  return {
    /** The digits are ISO 4217's, as in the amount. With `brief`, a round amount has none. */
    money({ amount, currency }: Money, { brief = false } = {}) {
      const digits = digitsOf(currency);
      const shown = brief && amount % 10 ** digits === 0 ? 0 : digits;
      const options = { minimumFractionDigits: shown, maximumFractionDigits: shown };
      return (amount / 10 ** digits).toLocaleString(locale, { style: 'currency', currency, ...options });
    },

    day,

    /** At most three letters, to fit a calendar. In Portugal even the short names are whole words. */
    weekday: (date: string) => day(date, 'weekdayShort').replace('.', '').slice(0, 3),

    /** As `1 hr 30 min`, or `2 days` for a whole number of them above one. */
    duration(minutes: number, display: 'short' | 'long' = 'short') {
      if (minutes > 1_440 && minutes % 1_440 === 0) return unit(minutes / 1_440, 'day', 'long');
      const [hours, rest] = [Math.floor(minutes / 60), Math.round(minutes % 60)];
      const parts = [
        hours && unit(hours, 'hour', display),
        (rest || !hours) && unit(rest, 'minute', display),
      ];
      return parts.filter(Boolean).join(' ');
    },

    list: (items: string[], type: Intl.ListFormatType = 'conjunction') =>
      new Intl.ListFormat(locale, { type }).format(items),
  };
}

export type Formats = ReturnType<typeof formatsFor>;

export function useFormat() {
  const { locale } = useLanguage();
  return useMemo(() => formatsFor(locale), [locale]);
}
