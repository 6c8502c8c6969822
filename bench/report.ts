import { markdownTable } from 'markdown-table';
import type { DesignName } from './designs/index.js';
import type { Scenario } from './scenarios.js';
import type { Figures } from './trial.js';

/** A design in a scenario, with its figures from each round. */
export interface Entry {
  scenario: Scenario;
  design: DesignName;
  rounds: Figures[];
}

const format = (value: number, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function describeTrial({ perSecond, p50Ms, p99Ms, catchUpMs }: Figures): string {
  return `${format(perSecond)}/s, p50 ${format(p50Ms, 2)} ms, p99 ${format(p99Ms, 2)} ms, catch-up ${format(catchUpMs)} ms`;
}

/** The medians as a Markdown table. */
export function tabulate(entries: Entry[]): string {
  const header = [
    'Scenario',
    'Design',
    'Per second',
    'Range',
    'p50 ms',
    'p99 ms',
    'Catch-up ms',
    "Holdfast's rate",
  ];
  const rows = entries.map((entry) => {
    const rates = entry.rounds.map(({ perSecond }) => perSecond);
    return [
      entry.scenario.title,
      entry.design,
      format(median(entry, 'perSecond')),
      `${format(Math.min(...rates))}–${format(Math.max(...rates))}`,
      format(median(entry, 'p50Ms'), 2),
      format(median(entry, 'p99Ms'), 2),
      format(median(entry, 'catchUpMs')),
      comparison(entry, entries),
    ];
  });
  return markdownTable([header, ...rows], { align: [...'llrrrrrl'] });
}

/** Holdfast against a baseline, or a variant against the plain scenario. Empty if the other did not run. */
function comparison(entry: Entry, entries: Entry[]): string {
  const holdfastIn = (name?: string) =>
    entries.find(({ scenario, design }) => scenario.name === name && design === 'holdfast');
  const [ours, other, label] =
    entry.design === 'holdfast'
      ? [entry, holdfastIn(entry.scenario.variantOf), 'without']
      : [holdfastIn(entry.scenario.name), entry, entry.design];
  return ours && other
    ? `${format(median(ours, 'perSecond') / median(other, 'perSecond'), 2)}× ${label}`
    : '';
}

function median({ rounds }: Entry, figure: keyof Figures): number {
  const sorted = rounds.map((round) => round[figure]).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}
