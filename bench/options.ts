import { Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { designs } from './designs/index.js';
import { scenarios } from './load/scenarios.js';
import type { TrialOptions } from './load/trial.js';
import { studies } from './studies/index.js';

export interface Options extends TrialOptions {
  scenario: string[];
  design: string[];
  rounds: number;
  scale: number;
  chart?: string;
}

const someOf = (flags: string, description: string, names: string[]) =>
  new Option(flags, description).choices(names).default(names, 'all');

const number = (schema: z.ZodNumber) => (text: string) => {
  const { data, error } = schema.safeParse(Number(text));
  if (error) throw new InvalidArgumentError(error.issues.map(({ message }) => message).join());
  return data;
};

export function parseOptions(): Options {
  const scenarioNames = Object.keys({ ...scenarios, ...studies });
  return (
    new Command('npm run bench --')
      .description('Over HTTP: Holdfast beside the usual designs, on one PostgreSQL.')
      .addOption(someOf('-s, --scenario <names...>', 'what to measure', scenarioNames))
      .addOption(someOf('-d, --design <names...>', 'whom to measure', Object.keys(designs)))
      // Holds lapse after 15 minutes, and a trial that ran into that would measure something else.
      .option('--seconds <n>', 'measured time of each trial', number(z.number().positive().max(600)), 5)
      .option('--warm-up <n>', 'seconds of load before that', number(z.number().min(0).max(60)), 3)
      .option('--rounds <n>', 'trials to take each median from', number(z.int().positive()), 3)
      .option('--scale <n>', 'shrinks the long measurements', number(z.number().min(0.01).max(1)), 1)
      .option('--chart <file>', 'write the rates as an SVG chart')
      .option('--profile', "write each server's .cpuprofile to the current folder")
      .parse()
      .opts<Options>()
  );
}
