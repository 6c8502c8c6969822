import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { StartupError } from '../startup-error.js';
import { type Folder, openFolder, pathsIn, storedMajor } from './folder.js';
import { initialise, readPassword, SUPERUSER } from './initialise.js';
import { findInstallation } from './installation.js';
import { tryLock } from './lock.js';
import type { Program } from './program.js';
import { HOST, readyServer, startServer } from './server.js';

const RESTART_PAUSE_MS = 1000;

export interface PrivateCluster {
  url: string;
  stop(): Promise<void>;
}

const urlOf = (password: string, port: number) =>
  `postgres://${SUPERUSER}:${password}@${HOST}:${port}/postgres`;

export const hasCluster = (dataDir: string) => existsSync(pathsIn(dataDir).data);

/** The URL of the cluster, if another process runs it. The lock tells, because a killed server leaves its pid file. */
export async function runningCluster(dataDir: string) {
  const paths = pathsIn(dataDir);
  if (!hasCluster(dataDir) || !existsSync(paths.lockFile)) return undefined;
  const lock = await tryLock(paths.lockFile).catch((error: NodeJS.ErrnoException) => {
    throw error.code
      ? new StartupError(`Cannot read ${paths.path} (${error.code}): run as the user who made it.`)
      : error;
  });
  if (lock) return void (await lock.close());

  const server = await readyServer(paths);
  if (server) return urlOf(await readPassword(paths), server.port);
  throw new StartupError(`The database in ${resolve(dataDir)} is starting or stopping. Try again shortly.`);
}

/** Runs a PostgreSQL server of our own in `dataDir`, until it is stopped or this process ends. */
export async function startPrivateCluster(dataDir: string): Promise<PrivateCluster> {
  if (process.platform === 'win32') {
    throw new StartupError('The private database needs Linux or macOS: set DATABASE_URL, or use WSL.');
  }
  const folder = await openFolder(dataDir);
  try {
    const major = await storedMajor(folder);
    const bin = await findInstallation(folder, major);
    if (major === undefined) await initialise(folder, bin);

    const password = await readPassword(folder);
    const port = await getPort({ host: HOST });
    const stopping = new AbortController();
    const start = () => startServer(folder, bin, port);
    const stopped = keepRunning(await start(), start, folder, stopping.signal);
    return {
      url: urlOf(password, port),
      stop() {
        stopping.abort();
        return stopped;
      },
    };
  } catch (error) {
    await folder.lock.close();
    throw error;
  }
}

async function keepRunning(
  server: Program,
  start: () => Promise<Program>,
  folder: Folder,
  stop: AbortSignal,
) {
  stop.addEventListener('abort', () => server.interrupt());
  await server.ended;
  while (!stop.aborted) {
    process.emitWarning(`PostgreSQL is down and is being started again; see ${folder.log}.`);
    try {
      server = await start();
      if (stop.aborted) server.interrupt();
      await server.ended;
    } catch (error) {
      process.emitWarning(String(error));
      await sleep(RESTART_PAUSE_MS);
    }
  }
  await folder.lock.close();
}
