import { writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { Fault } from '#libs/audit/fault.js';
import { Violation } from './model/violation.js';
import { unreached } from './paths.js';
import { run } from './run.js';
import { Tally } from './shared/tally.js';

export interface Options {
  readonly seed: number;
  readonly commands: number;
  readonly perSeed: number;
  readonly log?: string;
  readonly plant?: string;
}

/** Runs one seed after another, and answers whether all of them passed. */
export async function campaign({ seed, commands: wanted, perSeed, log: file, plant }: Options) {
  const tally = new Tally();
  for (let sent = 0; sent < wanted; seed++) {
    const length = Math.min(perSeed, wanted - sent);
    const { commands, log, seal, failure } = await run(seed, length, tally);
    sent += commands;
    if (file) writeFileSync(file, log.map((event) => `${JSON.stringify(event)}\n`).join(''));

    if (failure) {
      const again = `--seed ${seed} --commands ${length}`;
      console.log(`Seed ${seed} failed after ${sent} commands in all, at the check ${explain(failure)}`);
      console.log(
        `To repeat it: npm run simulate -- ${again}${plant ? ` --plant ${plant}` : ''} --log failed.jsonl`,
      );
      return false;
    }
    console.log(`Seed ${seed}: ${commands} commands, ${seal}`);
  }

  console.log(`\n${tally.lines().join('\n')}\n`);
  console.log(`Not reached: ${unreached(tally).join(', ') || 'nothing'}`);
  console.log(`All ${wanted} commands passed.`);
  return true;
}

function explain(failure: unknown) {
  if (failure instanceof Violation) return `"${failure.check}": ${failure.message}`;
  if (failure instanceof Fault) return `"verify": ${String(failure)}`;
  return `"no unexpected error": ${inspect(failure)}`;
}
