import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { client } from '../support/api.js';
import { eventually } from '../support/service.js';

let cwd;
const started = [];

beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'holdfast-demo-'));
  await chmod(cwd, 0o755);
});
afterAll(async () => {
  await Promise.all(started.map((demo) => demo.end('SIGTERM')));
  await rm(cwd, { recursive: true, force: true });
});

function startDemo() {
  // A setting that is meant for a real installation must not reach the demo. This one would stop it.
  const env = { PATH: process.env.PATH, PORT: '0', DATABASE_URL: 'meant for another database' };
  const child = spawn(process.execPath, [resolve('dist/apps/api/bundle/demo.js')], { cwd, env });
  const exited = once(child, 'exit');
  let output = '';
  const demo = {
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr]) {
          stream.on('data', (text) => pattern.test((output += text)) && resolve(output));
        }
        exited.then(() => reject(new Error(output)));
      }),
    end: (signal) => {
      child.kill(signal);
      return exited;
    },
  };
  started.push(demo);
  return demo;
}

/** Does what the banner says. */
async function tryOut(demo) {
  const banner = await demo.prints(/Bearer \$KEY/);
  const [, origin, path] = /curl '(http:\/\/[^/]+)(\S+)'/.exec(banner);
  const api = client(origin, /KEY=(\S+)/.exec(banner)[1]);
  expect((await api.ok.get(path)).offerings).toHaveLength(2);
  return api;
}

test('the demo loads a month in every stage once, even after an interrupted start, and always prints a working key', async () => {
  const interrupted = startDemo();
  await interrupted.prints(/Day 1 of/);
  await interrupted.end('SIGKILL');

  // The killed process's database may take a moment to let go of the folder.
  const api = await eventually(() => tryOut(startDemo()), { patienceMs: 20_000 });
  const { counts } = await api.ok.get('/v1/bookings/counts');
  const missing = Object.keys(counts).filter((stage) => !counts[stage]);
  expect(missing).toEqual([]);
  expect((await api.ok.get('/v1/promo-codes/FRIENDS')).uses.confirmed).toBeGreaterThan(0);
  const { now } = await api.ok.get('/v1/sandbox/clock');
  expect(Math.abs(Date.parse(now) - Date.now())).toBeLessThan(3_600_000);

  const ids = async (api) => (await api.all('/v1/bookings')).map(({ id }) => id);
  const loaded = await ids(api);
  expect(await started.at(-1).end('SIGINT')).toEqual([0, null]);
  expect(await ids(await tryOut(startDemo()))).toEqual(loaded);
}, 240_000);
