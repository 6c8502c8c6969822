import { type BookingRecord, type Must, mustHold } from './records.js';

const must: Must = mustHold('money');

interface Line {
  readonly kind: string;
  readonly amount: number;
  readonly id?: string;
  readonly name?: string;
  readonly quantity?: number;
  readonly unitAmount?: number;
  readonly per?: string;
  readonly from?: number;
  readonly to?: number;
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

const HOUR = 3_600_000;

const unitsOf = ({ per, from = 0, to = 1 }: Line) => (to - from) / (per === 'hour' ? HOUR : 1);

/** Parts of hours are rounded as a running total, so both ends of a line may have been rounded. */
function checkAmounts(id: string, lines: readonly Line[], step: number) {
  const isRounded = lines.some((line) => !Number.isInteger(unitsOf(line)));
  for (const line of lines) {
    const { kind, name, amount, per, quantity = 0, unitAmount = 0 } = line;
    // A rate without a name was worked back from a total in log format 1.
    if ((kind !== 'rate' && kind !== 'add_on') || name === undefined) continue;
    const expected = unitAmount * quantity * unitsOf(line);
    must(
      Math.abs(amount - expected) <= (isRounded && per === 'hour' ? 1.5 * step : 0),
      () => `Booking ${id} is charged ${amount} for "${name}", which comes to ${Math.round(expected)}.`,
    );
  }
}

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
  const step = ROUNDING[booking.currency!] ?? 1;
  checkAmounts(id, lines, step);

  const rateOf = ({ tax }: Line) => `${tax?.percent} ${tax?.included}`;
  const rates = new Set(lines.map(rateOf));
  let expected = 0;
  for (const rate of rates) {
    const own = lines.filter((line) => rateOf(line) === rate);
    const { percent = 0 } = own[0]!.tax ?? {};
    must(totalOf(own) >= 0, () => `What booking ${id} has at ${percent}% tax comes to ${totalOf(own)}.`);
    expected += (totalOf(own) * percent) / (100 + percent);
  }
  const allowed = rates.size * step;
  must(
    Math.abs(tax - expected) <= allowed,
    () => `The tax of booking ${id} is ${tax}, not ${Math.round(expected)}.`,
  );
}
