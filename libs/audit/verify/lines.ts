import { type BookingRecord, type Must, mustHold } from './records.js';

const must: Must = mustHold('money');

interface Line {
  readonly kind: string;
  readonly amount: number;
  readonly id?: string;
  readonly tax?: { readonly percent: number; readonly included: boolean };
}

export interface CostData {
  readonly total: number;
  readonly tax?: number;
  /** Absent in log format 1. */
  readonly lines?: readonly Line[];
}

const totalOf = (lines: readonly Line[]) => lines.reduce((total, { amount }) => total + amount, 0);

/** The most that rounding can move a tax: some currencies are charged only in hundreds of their minor unit. */
const ROUNDING = { MGA: 100, BHD: 10, IQD: 10, JOD: 10, KWD: 10, LYD: 10, OMR: 10, TND: 10 } as Record<
  string,
  number
>;

/** Payments are checked against the total, so with this they are checked against the lines. */
export function checkCost(id: string, booking: BookingRecord, { total, tax = 0, lines }: CostData) {
  booking.total = total;
  booking.discountedBy = lines?.find(({ kind }) => kind === 'discount')?.id;
  if (!lines) return;
  must(totalOf(lines) === total, () => `The lines of booking ${id} come to ${totalOf(lines)}, not ${total}.`);
  const negative = lines.find(
    ({ kind, amount }) => amount < 0 && kind !== 'discount' && kind !== 'adjustment',
  );
  must(!negative, () => `Booking ${id} has a line of ${negative!.amount}.`);

  const rateOf = ({ tax }: Line) => `${tax?.percent} ${tax?.included}`;
  const rates = new Set(lines.map(rateOf));
  let expected = 0;
  for (const rate of rates) {
    const own = lines.filter((line) => rateOf(line) === rate);
    const { percent = 0 } = own[0]!.tax ?? {};
    must(totalOf(own) >= 0, () => `What booking ${id} has at ${percent}% tax comes to ${totalOf(own)}.`);
    expected += (totalOf(own) * percent) / (100 + percent);
  }
  const allowed = rates.size * (ROUNDING[booking.currency!] ?? 1);
  must(
    Math.abs(tax - expected) <= allowed,
    () => `The tax of booking ${id} is ${tax}, not ${Math.round(expected)}.`,
  );
}
