/** Lines as people read them, in the API, mail, pages and files alike. */
import { z } from 'zod';
import { MINUTE } from '../time.js';
import { type Line, LINE_KINDS } from './lines.js';

export const ShownLine = z
  .object({
    description: z.string(),
    amount: z.int().describe('In minor units. The lines sum to the total.'),
    kind: z.enum(LINE_KINDS),
    id: z.string().optional().describe('The ticket type, the add-on or the promo code.'),
    rate: z.string().optional().describe('The name of the rule that priced it.'),
    quantity: z.int().optional(),
    unitAmount: z.int().optional().describe('For one, and for one hour or night where it is priced so.'),
    nights: z.int().optional(),
    minutes: z.number().optional(),
    taxPercent: z.number().optional(),
  })
  .meta({ id: 'Line' });
export type ShownLine = z.output<typeof ShownLine>;

/** All that a line's description is made from. */
export interface JoinedLine extends Line {
  readonly nights?: number;
  readonly minutes?: number;
  /** What is taken off a booking with several tax rates has a line for each, and those must not read the same. */
  readonly isPart: boolean;
}

/** Stretches at the same price become one line: a month's weekends are "8 nights". */
export function shownLines(lines: readonly Line[] = [], describe = inEnglish): ShownLine[] {
  const joined: (Line & { size: number })[] = [];
  for (const line of lines) {
    // A fee that came in after the booking was made costs it nothing, and is not worth a line.
    if (line.kind === 'add_on' && !line.unitAmount) continue;
    const size = (line.to ?? 0) - (line.from ?? 0);
    const same = joined.find((each) => isShownWith(each, line));
    if (same) Object.assign(same, { amount: same.amount + line.amount, size: same.size + size });
    else joined.push({ ...line, size });
  }
  return joined.map((line) => {
    const { kind, amount, id, rate, quantity, unitAmount, per, size, tax } = line;
    const nights = per === 'night' ? size : undefined;
    const minutes = per === 'hour' ? size / MINUTE : undefined;
    const isPart =
      (kind === 'discount' || kind === 'adjustment') &&
      joined.some((each) => each !== line && each.kind === kind);
    const description = describe({ ...line, nights, minutes, isPart });
    return {
      description,
      amount,
      kind,
      id,
      rate,
      quantity,
      unitAmount,
      nights,
      minutes,
      taxPercent: tax?.percent,
    };
  });
}

const isShownWith = (a: Line, b: Line) =>
  a.kind === b.kind &&
  (a.per !== undefined || a.quantity === undefined) &&
  a.id === b.id &&
  a.rate === b.rate &&
  a.unitAmount === b.unitAmount &&
  a.quantity === b.quantity &&
  a.tax?.percent === b.tax?.percent;

const inEnglish = (line: JoinedLine) => nameOf(line, lengthInWords(line.nights, line.minutes)) + partOf(line);

function partOf({ isPart, tax }: JoinedLine) {
  if (!isPart) return '';
  return tax ? `, on the part taxed at ${tax.percent}%` : ', on the untaxed part';
}

function lengthInWords(nights?: number, minutes?: number) {
  if (nights) return nights === 1 ? '1 night' : `${nights} nights`;
  if (!minutes) return undefined;
  const whole = Math.ceil(minutes);
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ');
}

function nameOf({ kind, id, name = 'Booking', rate, quantity = 1, tax }: Line, length?: string): string {
  switch (kind) {
    case 'rate':
    case 'add_on':
      return `${quantity > 1 ? `${quantity} × ` : ''}${name}${rate ? ` (${rate})` : ''}${length ? `, ${length}` : ''}`;
    case 'discount':
      return `Code ${id}`;
    case 'adjustment':
      return 'Agreed with staff';
    case 'fee':
      return 'Cancellation fee';
    case 'tax':
      return `Tax at ${tax!.percent}%`;
  }
}
