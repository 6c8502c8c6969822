/** What every long command shares: progress, `--json`, plain errors, and stopping when asked. */
import { constants } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import pg from 'pg';
import { Fault } from '#libs/audit/fault.js';
import { isOutage } from '#libs/database/pool.js';
import { StartupError } from '#libs/database/startup-error.js';

export interface Outcome {
  readonly text: string;
  readonly json: object;
}

/** Work that is over sooner than this shows no bar. */
const QUIET_MS = 1_000;

let current: { label: string; since: number; bar?: SingleBar } | undefined;

/** Returns what to call as a step proceeds. Positions will do for amounts: they grow as the log does. */
export function progress(label: string) {
  return (done: number | string, total: number | string) => {
    if (current?.label !== label) {
      endProgress();
      current = { label, since: Date.now() };
    }
    if (!Number(total) || Date.now() - current.since < QUIET_MS) return;
    if (!current.bar) {
      const format = `${label} [{bar}] {percentage}%, {duration_formatted}`;
      current.bar = new SingleBar(
        { format, linewrap: true, noTTYOutput: true, notTTYSchedule: 10_000 },
        Presets.legacy,
      );
      current.bar.start(Number(total), Number(done));
    }
    current.bar.setTotal(Number(total));
    current.bar.update(Number(done));
  };
}

export function endProgress() {
  current?.bar?.stop();
  current = undefined;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Gives a command its action. Where standard output carries a file, the report goes to standard error. */
export function task<Options>(
  command: Command,
  run: (options: Options, ...files: string[]) => Promise<Outcome>,
  { writesFile = false } = {},
) {
  command.option('--json', 'report as JSON').action(async () => {
    const options = command.opts<Options & { json?: true }>();
    const files = command.processedArgs as string[];
    const print = writesFile && files[0] === '-' ? console.error : console.log;
    // Nothing is committed or renamed until it is whole, so there is nothing to wait for.
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.on(signal, () => {
        console.error('\nholdfast: Interrupted.');
        process.exit(128 + constants.signals[signal]);
      });
    }
    try {
      const { text, json } = await run(options, ...files).finally(endProgress);
      print(options.json ? JSON.stringify({ ok: true, ...json }) : text);
    } catch (error) {
      const { text, json } = failure(error);
      if (options.json) print(JSON.stringify({ ok: false, ...json }));
      else console.error(`holdfast: ${text}`);
      process.exitCode = 1;
    }
  });
}

function failure(error: unknown): Outcome {
  if (error instanceof Fault) {
    return {
      text: String(error),
      json: { fault: { kind: error.kind, message: error.message, ...error.place } },
    };
  }
  if (!(error instanceof StartupError || error instanceof pg.DatabaseError || isOutage(error))) throw error;
  const { message } = error as Error;
  return { text: message, json: { error: message } };
}
