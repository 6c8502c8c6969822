import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../startup-error.js';
import type { Folder } from './folder.js';
import { tryLock } from './lock.js';

const PREDECESSOR_WAIT_MS = 120_000;
export const POLL_MS = 20;

/**
 * Leaves a watcher on standard input, then becomes the program. That pipe closes however this process ends,
 * even by `kill -9`, and the watcher then interrupts the program's process group.
 */
const TETHER = `
  exec 4<&0 </dev/null
  ( (read -r _ <&4; kill -INT 0) 3<&- & )
  exec "$@" 4<&-`;

export interface Program {
  pid: number | undefined;
  /** Resolves to whether it succeeded. */
  ended: Promise<boolean>;
  /** To the server this is a fast shutdown: it ends sessions, writes a checkpoint and exits. */
  interrupt(): void;
  /** What went wrong, in the program's own words. */
  complaint(): Promise<string>;
}

/**
 * Runs one of PostgreSQL's programs, which cannot outlive this process. It and its children inherit a lock on
 * the folder, so `prepare` and the program run only once every process of an earlier run has gone.
 */
export async function runProgram(
  folder: Folder,
  command: string[],
  prepare: () => Promise<void>,
): Promise<Program> {
  const log = await open(folder.log, 'a', 0o600);
  let lock: FileHandle | undefined;
  try {
    lock = await waitForEarlierRun(folder);
    await prepare();
    const logStart = (await log.stat()).size;
    const child = spawn('/bin/sh', ['-c', TETHER, 'holdfast-postgres', ...command], {
      ...folder.account,
      cwd: '/',
      // Neither the service's secrets nor stray PG* settings reach the server.
      env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
      // In a process group of its own, it misses the terminal's Ctrl-C and serves while requests drain.
      detached: true,
      stdio: ['pipe', log.fd, log.fd, lock.fd],
    });
    return {
      pid: child.pid,
      ended: once(child, 'exit').then(
        ([code]) => code === 0,
        () => false,
      ),
      interrupt: () => void child.kill('SIGINT'),
      async complaint() {
        const output = (await readFile(folder.log)).subarray(logStart).toString();
        return `${/(?:FATAL|PANIC|error): +(.*)/.exec(output)?.[1] ?? 'it gave no reason'}; see ${folder.log}`;
      },
    };
  } finally {
    await Promise.all([log.close(), lock?.close()]);
  }
}

async function waitForEarlierRun({ path }: Folder): Promise<FileHandle> {
  const deadline = Date.now() + PREDECESSOR_WAIT_MS;
  while (Date.now() < deadline) {
    const lock = await tryLock(path);
    if (lock) return lock;
    await sleep(POLL_MS);
  }
  throw new StartupError(`An earlier PostgreSQL is still running in ${path}: stop it, then start again.`);
}
