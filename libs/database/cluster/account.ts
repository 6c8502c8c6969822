import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { StartupError } from '../startup-error.js';

/** Whom PostgreSQL runs as when Holdfast is root, which PostgreSQL refuses to be. */
export interface Account {
  uid: number;
  gid: number;
}

/** Undefined for an ordinary user, who runs the server as themselves. */
export function serverAccount(data: string): Account | undefined {
  if (process.geteuid?.() !== 0) return undefined;
  const owner = statSync(data, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };

  const account = lookUp('postgres') ?? lookUp('nobody');
  if (account) return account;
  throw new StartupError(
    'PostgreSQL will not run as root: add a user named postgres, or run as another user.',
  );
}

export function canReach(account: Account | undefined, path: string): boolean {
  return !account || spawnSync('test', ['-x', path], { ...account, cwd: '/' }).status === 0;
}

function lookUp(user: string): Account | undefined {
  const id = (flag: string) => Number.parseInt(spawnSync('id', [flag, user], { encoding: 'utf8' }).stdout);
  const uid = id('-u');
  return uid > 0 ? { uid, gid: id('-g') } : undefined;
}
