import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import { digitsOf } from '#libs/currencies/currencies.js';
import type { Money } from '#libs/domain/money/money.js';
import { DAY, type Interval } from '#libs/domain/time.js';
import { type Chosen, chooseLanguage, type Language } from '#libs/languages/languages.js';
import { MAIL_MESSAGES, type MessageId } from '#libs/languages/mail-messages.js';
import { readingAt, timeOfDay } from '#libs/time-zones/wall-clock.js';

const DATE = { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' } as const;

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value) {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

const zoneName = (zone: string) => `(${zone.replaceAll('_', ' ')})`;

/**
 * Messages, dates and money for one locale. Intl only spells them out: it is given the clock's reading in UTC and
 * the number of decimals, because its own zone rules can be out of date, and its decimals differ from ISO 4217's.
 */
export class Translator {
  readonly language: Language;
  readonly locale: string;
  private readonly messages = new Map<MessageId, IntlMessageFormat>();
  private readonly currencies = new Map<string, Intl.NumberFormat>();
  private readonly dates;
  private readonly times;
  private readonly numbers;

  constructor({ language, locale }: Chosen) {
    this.language = language;
    this.locale = locale;
    this.dates = new Intl.DateTimeFormat(locale, { ...DATE, timeZone: 'UTC' });
    this.times = new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone: 'UTC' });
    this.numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 4 });
  }

  say(id: MessageId, values?: Record<string, string | number | boolean>) {
    const compile = () =>
      new IntlMessageFormat(MAIL_MESSAGES[this.language][id], this.locale, undefined, { ignoreTag: true });
    return remembered(this.messages, id, compile).format(values) as string;
  }

  number(value: number) {
    return this.numbers.format(value);
  }

  money({ amount, currency }: Money) {
    const digits = digitsOf(currency);
    const make = () =>
      new Intl.NumberFormat(this.locale, { style: 'currency', currency, minimumFractionDigits: digits });
    return remembered(this.currencies, currency, make).format(amount / 10 ** digits);
  }

  /** A calendar date, in days since 1970. */
  day(day: number) {
    return this.date(day * DAY, 'UTC');
  }

  /** A time that the clock shows twice that night says which is meant. */
  time(instant: number, zone: string) {
    const which = timeOfDay(zone, instant).slice('00:00'.length);
    return this.times.format(readingAt(zone, instant)) + which;
  }

  /** With its date, unless that is the date of `reference`, which the reader has already. */
  timeNear(instant: number, reference: number, zone: string) {
    const isSameDay = this.date(instant, zone) === this.date(reference, zone);
    return isSameDay ? this.time(instant, zone) : this.dateAndTime(instant, zone);
  }

  instant(instant: number, zone: string) {
    return `${this.dateAndTime(instant, zone)} ${zoneName(zone)}`;
  }

  interval({ startsAt, endsAt }: Interval, zone: string) {
    const from = this.dateAndTime(startsAt, zone);
    const times =
      this.date(startsAt, zone) === this.date(endsAt, zone)
        ? `${from}–${this.time(endsAt, zone)}`
        : this.say('time.overDays', { from, to: this.dateAndTime(endsAt, zone) });
    return `${times} ${zoneName(zone)}`;
  }

  private dateAndTime(instant: number, zone: string) {
    return `${this.date(instant, zone)}, ${this.time(instant, zone)}`;
  }

  private date(instant: number, zone: string) {
    const date = this.dates.format(readingAt(zone, instant));
    // Versions of Node disagree on whether a comma follows a British weekday.
    return this.locale === 'en-GB' ? date.replace(',', '') : date;
  }
}

/** Customers choose their locales, and there are thousands. */
const TRANSLATORS = new LRUCache<string, Translator>({ max: 100 });

/** Takes locales as `chooseLanguage` does. With none, it is for British English. */
export function translatorFor(...wanted: (string | null | undefined)[]) {
  const chosen = chooseLanguage(...wanted);
  if (!TRANSLATORS.has(chosen.locale)) TRANSLATORS.set(chosen.locale, new Translator(chosen));
  return TRANSLATORS.get(chosen.locale)!;
}
