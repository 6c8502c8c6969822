import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { issueKey } from '#libs/domain/access/api-key.js';
import { hashOf, keyFrom } from '../platform/auth/key-format.js';
import { newId } from '../platform/core/ids.js';
import { committer, type Store, withStore } from './store.js';
import { type Outcome, task } from './task.js';

export function addAdminKeyCommand(program: Command) {
  task(program.command('admin-key').description('make an admin key, for when the others are lost'), () =>
    withStore(makeAdminKey),
  );
}

async function makeAdminKey({ log }: Store): Promise<Outcome> {
  const id = newId();
  const key = keyFrom(id, randomBytes(32));
  const grant = { name: 'Made on the command line', role: 'admin', hash: hashOf(key) } as const;
  await committer(log, 'system:command-line')((context) => issueKey(context, id, grant));
  return { text: `Admin key, shown only this once:\n\n  export KEY=${key}`, json: { id, key } };
}
