import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import getPort from 'get-port';

const HOST = '127.0.0.1';

export function findPgBouncer() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const program = folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);
  if (!program) throw new Error('These tests need PgBouncer. On Debian: apt-get install pgbouncer');
  return program;
}

/** PgBouncer in transaction mode, in front of every database of the test cluster. */
export async function startPgBouncer(program, clusterUrl) {
  const cluster = new URL(clusterUrl);
  const port = await getPort({ host: HOST });
  const folder = await mkdtemp(join(tmpdir(), 'holdfast-pgbouncer-'));
  await writeFile(join(folder, 'users'), `"${cluster.username}" "${cluster.password}"\n`);
  await writeFile(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${cluster.hostname} port=${cluster.port}
[pgbouncer]
listen_addr = ${HOST}
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${join(folder, 'users')}
pool_mode = transaction
max_client_conn = 1000
server_idle_timeout = 5
log_connections = 0
log_disconnections = 0
`,
  );

  // It will not run as root.
  const asRoot = process.getuid() === 0;
  if (asRoot) execFileSync('chown', ['-R', 'nobody', folder]);
  const child = spawn(program, [...(asRoot ? ['--user', 'nobody'] : []), join(folder, 'pgbouncer.ini')]);
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    exited.then(() => reject(new Error(`PgBouncer did not start: ${log}`)), reject);
  });

  async function stop() {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true });
  }
  return { port, stop };
}
