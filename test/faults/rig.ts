import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateCluster } from '#libs/database/cluster/private-cluster.js';
import { startStripeStandIn } from '#libs/stripe-stand-in/stand-in.js';
import { secretKey, webhookSecret } from '../stripe/support.js';
import { client } from '../support/api.js';
import { startProxy } from '../support/proxy.js';
import { ADMIN_KEY, eventually, query, startService } from '../support/service.js';

/** While `disk.full` has a row, every write fails with the error of a full disk. */
const DISK = `
create schema disk;
create table disk.full ();
create function disk.refuse() returns trigger language plpgsql as $$ begin
  if exists (select from disk.full) then raise disk_full using message = 'No space left on device'; end if;
  return null;
end $$;
do $$ declare name text; begin
  for name in select schemaname || '.' || tablename from pg_tables where schemaname like 'holdfast%' loop
    execute format('create trigger disk before insert or update or delete on %s execute function disk.refuse()', name);
    commit;
  end loop;
end $$`;

/** A live service with a PostgreSQL and a Stripe stand-in of its own, and the means to harm them. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'holdfast-faults-'));
  service;
  stripe;
  /** As the admin, at an address that outlives each service. */
  api;
  /** To the database, unless the service runs that itself. */
  line;
  private front;
  private cluster;

  async open({ privateCluster }) {
    this.front = await startProxy();
    this.api = client(this.front.url, ADMIN_KEY);
    this.stripe = await startStripeStandIn({ secretKey, webhookSecret });
    this.stripe.deliverTo(`${this.front.url}/v1/webhooks/stripe`);
    if (!privateCluster) {
      this.cluster = await startPrivateCluster(this.folder);
      this.line = await startProxy(this.cluster.url);
    }
    await this.start();
    if (privateCluster) return;
    for (const statement of DISK.split(/(?=^do )/m)) await query(this.cluster.url, statement);
  }

  get settings() {
    return this.line ? { DATABASE_URL: this.line.url } : { DATABASE_URL: '', DATA_DIR: this.folder };
  }

  async start() {
    const stripe = {
      STRIPE_API_URL: this.stripe.url,
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
    };
    const { DATABASE_URL: databaseUrl, ...env } = this.settings;
    this.service = await startService({ sandbox: false, databaseUrl, env: { ...env, ...stripe } });
    this.front.mend(this.service.origin);
  }

  async killService() {
    const killed = this.service.kill();
    this.front.cut();
    await killed;
  }

  /** `kill -9` of every process. Whoever started the cluster starts it again. */
  async killDatabase() {
    const pids = this.databasePids();
    expect(pids).not.toEqual([]);
    this.asDatabaseUser('sh', '-c', `kill -9 ${pids.join(' ')}`);
    await eventually(() => expect(this.databasePids()).not.toContain(pids[0]));
  }

  /** Returns the way to make room again, once the service has said what is wrong. */
  async fillDisk() {
    await query(this.cluster.url, 'insert into disk.full default values');
    return async () => {
      await eventually(() => expect(this.service.run.stderr).toMatch(/No space left.*Writes are failing/));
      await query(this.cluster.url, 'delete from disk.full');
    };
  }

  /**
   * The kernel refuses every write to a file, which for the WAL is a panic. The private cluster's next
   * servers inherit the limit from the service, so they fail too until it is lifted.
   */
  limitFileSize() {
    const limit = (bytes) => {
      spawnSync('prlimit', [`--pid=${this.service.run.child.pid}`, `--fsize=${bytes}:`]);
      for (const pid of this.databasePids())
        this.asDatabaseUser('prlimit', `--pid=${pid}`, `--fsize=${bytes}:`);
    };
    const told = this.service.run.stderr.length;
    limit(1);
    return async () => {
      await eventually(() =>
        expect(this.service.run.stderr.slice(told)).toContain('PostgreSQL did not start'),
      );
      limit('unlimited');
    };
  }

  async close() {
    await this.stripe.close();
    await this.service?.stop();
    await Promise.all([this.front.close(), this.line?.close(), this.cluster?.stop()]);
    rmSync(this.folder, { recursive: true });
  }

  private get data() {
    return join(this.folder, 'postgres', 'data');
  }

  /** The server and its children, found through its parent, so that a stale pid can name no stranger. */
  private databasePids() {
    const childrenOf = (pid) =>
      spawnSync('pgrep', ['-P', pid], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
    const parent = String(this.cluster ? process.pid : this.service.run.child.pid);
    const pidFile = join(this.data, 'postmaster.pid');
    const [server] = statSync(pidFile, { throwIfNoEntry: false })
      ? readFileSync(pidFile, 'utf8').split('\n')
      : [];
    return childrenOf(parent).includes(server) ? [server, ...childrenOf(server)] : [];
  }

  private asDatabaseUser(command, ...args) {
    const { uid, gid } = statSync(this.data);
    spawnSync(command, args, { uid, gid, cwd: '/' });
  }
}
