import type { Money } from '#libs/domain/money/money.js';
import type { Interval } from '#libs/domain/time.js';
import { translatorFor } from './translator.js';

/** Users' text for a place that has one line: a header, a title, a row. */
export const oneLine = (text: string) => text.replace(/[\s\p{Control}]+/gu, ' ').trim();

/** No-break spaces stay, so that an amount is not parted from its currency. */
export const linesOf = (text: string) =>
  text.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => line.replace(/[ \p{Control}]+/gu, ' ').trim());

// In English, for staff.

export const formatMoney = (money: Money) => translatorFor().money(money);

export const formatInstant = (instant: number, zone: string) => translatorFor().instant(instant, zone);

export const formatInterval = (time: Interval, zone: string) => translatorFor().interval(time, zone);

export const formatDay = (day: number) => translatorFor().day(day);
