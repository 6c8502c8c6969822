/** A day is a calendar date such as `2031-05-04`, and a month is `2031-05`. Neither has a zone, and both sort as text. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const dayAt = (reading: number) => new Date(reading).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY);

export const daysBetween = (first: string, last: string) => (Date.parse(last) - Date.parse(first)) / DAY;

/** Sunday is 0. */
export const weekdayOf = (day: string) => new Date(day).getUTCDay();

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, months: number) {
  const first = new Date(`${month}-01`);
  return monthOf(dayAt(first.setUTCMonth(first.getUTCMonth() + months)));
}

export const daysFrom = (first: string, end: string) =>
  Array.from({ length: daysBetween(first, end) }, (_, index) => addDays(first, index));

export const daysOf = (month: string) => daysFrom(`${month}-01`, `${addMonths(month, 1)}-01`);
