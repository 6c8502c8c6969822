import { spawnSync } from 'node:child_process';
import { constants, open, type FileHandle } from 'node:fs/promises';
import { StartupError } from '../startup-error.js';

/** macOS's flag for taking the lock while opening. Node passes it on but has no name for it. */
const O_EXLOCK = 0x20;

/**
 * Takes flock(2) on a file or folder, or returns undefined if it is taken. The kernel frees it when the last
 * process with this handle closes it or dies, so unlike a pid file it is never stale.
 */
export async function tryLock(path: string): Promise<FileHandle | undefined> {
  if (process.platform === 'darwin') {
    return open(path, constants.O_NONBLOCK | O_EXLOCK).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EAGAIN') throw error;
      return undefined;
    });
  }
  // Node has no flock. The lock belongs to the shared handle, so it outlives the command that takes it.
  const handle = await open(path);
  const { status, error } = spawnSync('flock', ['-n', '0'], { stdio: [handle.fd, 'ignore', 'ignore'] });
  if (status === 0) return handle;
  await handle.close();
  if (error) throw new StartupError('The flock command is missing: install util-linux, or set DATABASE_URL.');
  return undefined;
}
