import { stringify } from 'csv-stringify/sync';
import { digitsOf } from '#libs/currencies/currencies.js';
import type { Money } from '#libs/domain/money/money.js';
import { spellReading } from '#libs/time-zones/wall-clock.js';

export interface CsvStyle {
  readonly timeZone: string;
  /** Semicolons come with decimal commas, as spreadsheets expect where those are usual. */
  readonly delimiter: 'comma' | 'semicolon';
  /** For a program: text is written exactly, and so is not safe to open in a spreadsheet. */
  readonly verbatim: boolean;
}

/** A string is text, whatever it looks like. */
export type Cell = string | number | Money | Date | null | undefined;

export type Columns<Row> = Record<string, (row: Row) => Cell>;

const FORMULA = /^(\s*[=+\-@＝＋－＠]|['\t\r\n])/;
const NUMBER_OR_DATE =
  /^(?=.*\d)([\d\s.,:/%()$€£e+-]|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|[ap]m)+$|^(true|false)$/i;
const SHORT_INTEGER = /^[1-9]\d{0,10}$/;

/** A spreadsheet would run `=1+1`, and turn `007`, `1E5` and `3-4` into something else. */
export const asText = (text: string) =>
  FORMULA.test(text) || (text.length < 40 && NUMBER_OR_DATE.test(text) && !SHORT_INTEGER.test(text))
    ? `'${text}`
    : text;

export function inMajorUnits({ amount, currency }: Money, point = '.') {
  const digits = digitsOf(currency);
  const figures = String(Math.abs(amount)).padStart(digits + 1, '0');
  return (
    (amount < 0 ? '-' : '') + (digits ? figures.slice(0, -digits) + point + figures.slice(-digits) : figures)
  );
}

/** The byte order mark is how Excel knows that it is UTF-8. */
export async function* csvOf<Row>(columns: Columns<Row>, pages: AsyncIterable<Row[]>, style: CsvStyle) {
  const [delimiter, point] = style.delimiter === 'comma' ? [',', '.'] : [';', ','];
  const options = { delimiter, record_delimiter: 'windows', quoted_match: /[\r\n\t;]/ } as const;
  const wallClock = (date: Date) => spellReading(style.timeZone, date.getTime()).replace('T', ' ');
  const write = (cell: Cell) => {
    if (typeof cell === 'string') return style.verbatim ? cell : asText(cell);
    if (cell instanceof Date) return wallClock(cell);
    if (typeof cell === 'number') return String(cell).replace('.', point);
    return cell && inMajorUnits(cell, point);
  };

  yield stringify([Object.keys(columns)], { ...options, bom: true });
  const cellsOf = Object.values(columns);
  for await (const rows of pages) {
    yield stringify(
      rows.map((row) => cellsOf.map((cellOf) => write(cellOf(row)))),
      options,
    );
  }
}
