import { markdownTable } from 'markdown-table';

/** A measured figure beside its target. */
export interface Verdict {
  work: string;
  /** The measurements that it comes from. */
  basis: string;
  value: number;
  unit: '×' | '/s' | ' ms' | ' MB';
  atLeast?: number;
  atMost?: number;
}

export const format = (value: number, digits = value < 10 ? 2 : value < 100 ? 1 : 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** One measurement over another, in the same unit. */
export const ratio = (work: string, ours: number, other: number, unit: '/s' | ' ms') => ({
  work,
  basis: `${format(ours)} against ${format(other)}${unit}`,
  value: ours / other,
  unit: '×' as const,
});

export function tabulateVerdicts(verdicts: Verdict[]): string {
  const rows = verdicts.map(({ work, basis, value, unit, atLeast, atMost }) => {
    const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    const target = atLeast ? `≥ ${atLeast}${unit}` : atMost ? `≤ ${atMost}${unit}` : '';
    return [work, basis, format(value) + unit, target, target && (met ? 'met' : '**missed**')];
  });
  return markdownTable([['Work', 'Measured', 'Result', 'Target', ''], ...rows], { align: [...'llrrl'] });
}
