import type { Command } from 'commander';
import { issueAdminLink } from '#libs/credentials/admin-link.js';
import { CredentialStore } from '#libs/credentials/credential-store.js';
import { newId } from '../platform/core/ids.js';
import { readConfig } from '../platform/installation/config.js';
import { committer, type Store, withStore } from './store.js';
import { type Outcome, task } from './task.js';

export function addAdminLinkCommand(program: Command) {
  task(program.command('admin-link').description('print a one-time link that makes an admin account'), () =>
    withStore(makeAdminLink),
  );
}

async function makeAdminLink({ log, pool }: Store): Promise<Outcome> {
  const { PUBLIC_URL, PORT } = readConfig({ PUBLIC_URL: process.env.PUBLIC_URL, PORT: process.env.PORT });
  const id = newId();
  const path = await issueAdminLink(new CredentialStore(pool), committer(log, 'system:command-line'), id);
  const link = (PUBLIC_URL ?? `http://127.0.0.1:${PORT}`) + path;
  return { text: `Open this link within 7 days to make an admin account:\n\n  ${link}`, json: { id, link } };
}
