import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { requireReadable, upgraded } from '#libs/audit/readable.js';
import { StartupError } from '#libs/database/startup-error.js';
import { isAfter } from '#libs/event-store/event-store.js';
import { checkLogTail } from '#libs/installation/newer-release.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import { ensureReadModels, statusOf } from '#projections/projector/checkpoint.js';
import { everything, nextRound, Rebuild, rebuildProgress } from '#projections/projector/rebuild.js';
import { type Store, withStore } from './store.js';
import { endProgress, type Outcome, progress, task } from './task.js';

const RETRY_MS = 1_000;

export function addProjectionCommands(program: Command) {
  const projections = program.command('projections').description('the read models');
  task(projections.command('status').description('say how far they have followed the log'), () =>
    withStore(status),
  );
  task(
    projections.command('rebuild').description('build them anew beside the live ones, and swap them in'),
    () => withStore(rebuild),
  );
}

async function status({ pool, log }: Store): Promise<Outcome> {
  const { state, position, outdated } = await statusOf(pool);
  const rebuildAt = (await rebuildProgress(pool))?.position ?? null;
  const reactionsAt = await reactionsCheckpoint(pool);
  const head = await log.head();

  const at = (reached: string) => `position ${reached}, ${isAfter(head, reached) ? 'behind' : 'up to date'}`;
  const lines = [
    `Log          position ${head}`,
    `Read models  ${position ? at(position) : 'missing'}${state === 'other_release' ? ', made by another release' : ''}`,
    ...(outdated.length ? [`Outdated     ${outdated.join(', ')}`] : []),
    `Reactions    ${at(reactionsAt)}`,
    ...(rebuildAt ? [`Rebuild      ${at(rebuildAt)}, running or interrupted`] : []),
  ];
  const readModels = { state, position, outdated };
  return { text: lines.join('\n'), json: { head, readModels, reactionsAt, rebuildAt } };
}

async function rebuild({ pool, log }: Store): Promise<Outcome> {
  // To take them over here would stop the nodes of that release, with none of this one to replace them.
  if ((await statusOf(pool)).state === 'other_release') {
    throw new StartupError(
      'Another release made these read models. `holdfast serve` replaces them as it starts.',
    );
  }
  // A rebuild must not get past an event at which the nodes have stopped.
  await checkLogTail(pool, log, requireReadable);
  await ensureReadModels(pool, await log.head());

  const rebuilding = new Rebuild(pool, upgraded(log), progress('Rebuilding'));
  for (let choose = everything, step; (step = await rebuilding.step(choose)) !== 'done';) {
    if (step === 'swapped') choose = nextRound;
    if (step === 'blocked') {
      endProgress();
      console.error('Waiting to swap: something, such as a backup or a verify, is using the live tables.');
    }
    if (step === 'blocked' || step === 'elsewhere') await sleep(RETRY_MS);
  }
  const { position } = await statusOf(pool);
  return { text: `Rebuilt the read models up to position ${position}.`, json: { position } };
}
