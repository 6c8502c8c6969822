import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { Connection } from './connection.js';

const HOST = '127.0.0.1';
/** As in `npm start`, and for every design alike. */
const YOUNG_HEAP = '--max-semi-space-size=32';
const START_LIMIT_MS = 60_000;

export interface ServerProcess {
  origin: string;
  stop(): Promise<void>;
}

/** Runs a server with only the given settings, so that none from the shell can point it at a real system. */
export async function startServerProcess(
  args: string[],
  env: Record<string, string>,
): Promise<ServerProcess> {
  const port = await getPort({ host: HOST });
  const origin = `http://${HOST}:${port}`;
  const child = spawn(process.execPath, [YOUNG_HEAP, ...args], {
    env: { ...env, NODE_ENV: 'production', HOST, PORT: String(port) },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }

  if (await becomesReady(child, origin)) return { origin, stop };
  await stop();
  throw new Error(`node ${args.join(' ')} did not become ready.`);
}

async function becomesReady(child: ChildProcess, origin: string): Promise<boolean> {
  const probe = new Connection(origin, '');
  const deadline = Date.now() + START_LIMIT_MS;
  let isReady = false;
  while (!isReady && child.exitCode === null && Date.now() < deadline) {
    await sleep(50);
    const answer = await probe.send({ method: 'GET', path: '/health/ready' }).catch(() => undefined);
    isReady = answer?.status === 200;
  }
  await probe.close();
  return isReady;
}
