import type { Command } from 'commander';
import pg from 'pg';
import { requireReadable, upgraded } from '#libs/audit/readable.js';
import { StartupError } from '#libs/database/startup-error.js';
import { isAfter } from '#libs/event-store/event-store.js';
import { reactionsCheckpoint } from '#libs/jobs/job-tables.js';
import { checkpointOf, READ_SCHEMA, stateOf } from '#projections/projector/projector.js';
import { REBUILD_SCHEMA, rebuildReadModels } from '#projections/projector/rebuild.js';
import { checkLogTail } from '../platform/installation/newer-release.js';
import { type Store, withStore } from './store.js';
import { endProgress, type Outcome, progress, task } from './task.js';

const NO_SUCH_TABLE = ['42P01', '3F000'];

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
  const look = async (schema: string) => {
    const state = await stateOf(pool, schema);
    return { state, position: state === 'missing' ? null : await checkpointOf(pool, schema) };
  };
  const { state, position } = await look(READ_SCHEMA);
  const rebuildAt = (await look(REBUILD_SCHEMA)).position;
  const reactionsAt = await reactionsCheckpoint(pool);
  const head = await log.head();

  const at = (reached: string) => `position ${reached}, ${isAfter(head, reached) ? 'behind' : 'up to date'}`;
  const lines = [
    `Log          position ${head}`,
    `Read models  ${position ? at(position) : 'missing'}${state === 'other_release' ? ', made by another release' : ''}`,
    `Reactions    ${at(reactionsAt)}`,
    ...(rebuildAt ? [`Rebuild      ${at(rebuildAt)}, running or interrupted`] : []),
  ];
  return { text: lines.join('\n'), json: { head, readModels: { state, position }, reactionsAt, rebuildAt } };
}

async function rebuild({ pool, log }: Store): Promise<Outcome> {
  // Nodes of that release would go on writing their kind of rows into the new tables.
  if ((await stateOf(pool)) === 'other_release') {
    throw new StartupError(
      'Another release made these read models. `holdfast serve` replaces them as it starts.',
    );
  }
  // A rebuild must not get past an event at which the nodes have stopped.
  await checkLogTail(pool, log, requireReadable);
  const onWait = () => {
    endProgress();
    console.error('Waiting to swap: something, such as a backup or a verify, is using the live tables.');
  };
  const position = await rebuildReadModels(pool, upgraded(log), {
    onProgress: progress('Rebuilding'),
    onWait,
  }).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError && NO_SUCH_TABLE.includes(error.code!))) throw error;
    throw new StartupError(
      'Another rebuild has swapped in, or dropped, the tables that this one was filling.',
    );
  });
  return { text: `Rebuilt the read models up to position ${position}.`, json: { position } };
}
