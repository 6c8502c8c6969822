import { markdownTable } from 'markdown-table';
import type { DesignName } from './designs/index.js';
import { type ScenarioName, scenarios } from './load/scenarios.js';
import type { Figures } from './load/trial.js';
import { median } from './tools/statistics.js';
import { format, ratio, type Verdict } from './tools/verdict.js';

/** A design in a scenario, with its figures from each round. */
export interface Entry {
  scenario: ScenarioName;
  design: DesignName;
  rounds: Figures[];
}

export const medianOf = ({ rounds }: Entry, figure: keyof Figures) => median(rounds.map((it) => it[figure]));

export const describeTrial = ({ perSecond, p50Ms, p99Ms, catchUpMs }: Figures) =>
  `${format(perSecond)}/s, p50 ${format(p50Ms)} ms, p99 ${format(p99Ms)} ms, catch-up ${format(catchUpMs, 0)} ms`;

export function tabulateTrials(entries: Entry[]): string {
  const header = ['Scenario', 'Design', 'Per second', 'Range', 'p50 ms', 'p99 ms', 'Catch-up ms'];
  const rows = entries.map((entry) => {
    const rates = entry.rounds.map(({ perSecond }) => perSecond);
    return [
      scenarios[entry.scenario].title,
      entry.design,
      format(medianOf(entry, 'perSecond')),
      `${format(Math.min(...rates))}–${format(Math.max(...rates))}`,
      format(medianOf(entry, 'p50Ms')),
      format(medianOf(entry, 'p99Ms')),
      format(medianOf(entry, 'catchUpMs'), 0),
    ];
  });
  return markdownTable([header, ...rows], { align: [...'llrrrrr'] });
}

type Target = Pick<Verdict, 'atLeast' | 'atMost'> & { figure?: keyof Figures };

/** Holdfast in a scenario, against another design in the same one or against itself in another. */
const TARGETS: [ScenarioName, against: DesignName | ScenarioName, label: string, Target][] = [
  ['hot', 'counter', 'against the counter design', { atLeast: 2 }],
  ['hot', 'lock', 'against the lock design', { atLeast: 9 }],
  ['hot', 'emmett', 'against Emmett', {}],
  ['hot', 'counter', "p99 against the counter design's", { figure: 'p99Ms', atMost: 1 }],
  ['hot', 'lock', "p99 against the lock design's", { figure: 'p99Ms', atMost: 1 }],
  ['hot-scattered', 'counter', 'against the counter design', { atLeast: 2 }],
  ['hot-scattered', 'lock', 'against the lock design', { atLeast: 9 }],
  ['hot-keys', 'hot', 'against none', { atLeast: 0.75 }],
  ['hot-far', 'lock', 'against the lock design', { atLeast: 25 }],
  ['hot-two-nodes', 'hot', 'against one', { atLeast: 0.6 }],
  ['sold-out', 'hot', 'against accepted holds', { atLeast: 1 }],
  ['spread', 'lock', 'against the lock design', { atLeast: 2 }],
  ['spread', 'emmett', 'against Emmett', { atLeast: 4 }],
  ['spread', 'counter', 'against the counter design', {}],
  ['spread-keys', 'spread', 'against none', { atLeast: 0.75 }],
  ['confirm', 'lock', 'against the lock design', { atLeast: 2 }],
  ['bundle', 'lock', 'against the lock design', { atLeast: 2 }],
  ['one-client', 'lock', "median against the lock design's", { figure: 'p50Ms', atMost: 1 }],
  ['one-client-far', 'lock', "median against the lock design's", { figure: 'p50Ms' }],
];

/** The comparisons of which both sides ran. */
export function judgeTrials(entries: Entry[]): Verdict[] {
  const find = (scenario: string, design: string) =>
    entries.find((entry) => entry.scenario === scenario && entry.design === design);
  return TARGETS.flatMap(([scenario, against, label, { figure = 'perSecond', ...target }]) => {
    const [ours, other] = [find(scenario, 'holdfast'), find(scenario, against) ?? find(against, 'holdfast')];
    if (!ours || !other) return [];
    const work = `${scenarios[scenario].title}: ${label}`;
    const unit = figure === 'perSecond' ? '/s' : ' ms';
    return { ...ratio(work, medianOf(ours, figure), medianOf(other, figure), unit), ...target };
  });
}
