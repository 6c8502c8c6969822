/**
 * Builds read models in a schema beside the live ones, and swaps them in. It goes in steps of one transaction,
 * each of which finds out from the database what is left. So any node can go on where another has crashed.
 */
import pg from 'pg';
import { logPages } from '#libs/audit/pages.js';
import { requireReadable } from '#libs/audit/readable.js';
import { inTransaction } from '#libs/database/pool.js';
import { type EventStore, isAfter, LOG_START, type Position } from '#libs/event-store/event-store.js';
import type { Transaction } from '../projection.js';
import { type Checkpoint, READ_SCHEMA, readCheckpoint, saveCheckpoint, tableExists } from './checkpoint.js';
import { createTables, fingerprintsOf, type Model, MODELS, ROUNDS, tablesOf } from './models.js';
import { type OnProgress, project } from './projector.js';

const REBUILD_SCHEMA = 'holdfast_rebuild';
const PROGRESS = `${REBUILD_SCHEMA}.progress`;

const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';

interface Progress {
  position: Position;
  fingerprints: string;
  analysed: boolean;
}

/**
 * - `done`: there was nothing to build.
 * - `elsewhere`: another process is taking a step.
 * - `blocked`: a long reader, such as `pg_dump`, is using the tables that are to be replaced.
 */
export type Step = 'advanced' | 'swapped' | 'done' | 'elsewhere' | 'blocked';

/** Which models to build together next. */
export type Choice = (outdated: Model[]) => Model[];

export const nextRound: Choice = (outdated) =>
  ROUNDS.map((round) => round.filter((model) => outdated.includes(model))).find(({ length }) => length) ?? [];

export const firstRound: Choice = (outdated) => ROUNDS[0]!.filter((model) => outdated.includes(model));

/** Nodes that find outdated models work on those, so this helps them instead of starting over. */
export const everything: Choice = (outdated) => (outdated.length ? nextRound(outdated) : MODELS);

export async function rebuildProgress(client: pg.Pool | pg.ClientBase) {
  if (!(await tableExists(client, PROGRESS))) return undefined;
  return (await client.query<Progress>(`table ${PROGRESS}`)).rows[0];
}

export class Rebuild {
  constructor(
    private readonly pool: pg.Pool,
    private readonly store: EventStore,
    private readonly onProgress: OnProgress = () => {},
  ) {}

  step(choose: Choice): Promise<Step> {
    return inTransaction(this.pool, (transaction) => this.stepIn(transaction, choose)).catch(
      (error: unknown) => {
        if (error instanceof pg.DatabaseError && [LOCK_NOT_AVAILABLE, DEADLOCK].includes(error.code!))
          return 'blocked';
        throw error;
      },
    );
  }

  private async stepIn(transaction: Transaction, choose: Choice): Promise<Step> {
    const { rows } = await transaction.query<{ ours: boolean }>(
      `select pg_try_advisory_xact_lock(hashtext('holdfast.rebuild'), 0) as ours`,
    );
    const live = await readCheckpoint(transaction);
    const models = choose(live.outdated);
    if (!models.length) return 'done';
    if (!rows[0]!.ours) return 'elsewhere';

    const progress = await rebuildProgress(transaction);
    if (progress?.fingerprints !== fingerprintsOf(models)) {
      await begin(transaction, models);
      return 'advanced';
    }
    const target = await this.targetOf(models, live);
    const reached = await this.applyPage(transaction, models, progress.position, target);
    const hasCaughtUp = !isAfter(target, reached);
    if (hasCaughtUp && progress.analysed) {
      await this.swap(transaction, models, reached);
      return 'swapped';
    }
    if (hasCaughtUp) await transaction.query(`analyze ${inSchema(REBUILD_SCHEMA, tablesOf(models))}`);
    await transaction.query(`update ${PROGRESS} set position = $1, analysed = $2`, [reached, hasCaughtUp]);
    this.onProgress(reached, target);
    return 'advanced';
  }

  /** New tables must join the others at their checkpoint. If no others stay, they can pass it, and so mend a stuck projector. */
  private async targetOf(models: Model[], live: Checkpoint) {
    return models.length === MODELS.length ? this.store.head() : live.position;
  }

  private async applyPage(transaction: Transaction, models: Model[], after: Position, upTo: Position) {
    if (!isAfter(upTo, after)) return after;
    const { events, reached } = await this.readPage(models, after, upTo);
    events.forEach(requireReadable);
    await project(events, transaction, REBUILD_SCHEMA, models);
    return reached;
  }

  private async readPage(models: Model[], after: Position, upTo: Position) {
    const types =
      models.every(({ eventTypes }) => eventTypes) && models.flatMap(({ eventTypes }) => eventTypes!);
    if (types && this.store.scanLog) return this.store.scanLog(after, upTo, types);
    for await (const events of logPages(this.store, after, upTo))
      return { events, reached: events.at(-1)?.position ?? upTo };
    return { events: [], reached: upTo };
  }

  /** The lock on the checkpoint stops the nodes' projectors meanwhile, and they wake to the new tables. */
  private async swap(transaction: Transaction, models: Model[], reached: Position) {
    await transaction.query('set local lock_timeout = 5000');
    const live = await readCheckpoint(transaction, { lock: true });
    const target = await this.targetOf(models, live);
    while (isAfter(target, reached)) reached = await this.applyPage(transaction, models, reached, target);

    const others = MODELS.filter((model) => !models.includes(model));
    const { rows } = await transaction.query<{ name: string }>(
      'select quote_ident(tablename) as name from pg_tables where schemaname = $1 and tablename <> all($2)',
      [READ_SCHEMA, ['checkpoint', ...tablesOf(others)]],
    );
    // Readers queue behind a drop, so it gives up quickly if a long reader is in its way.
    await transaction.query(`
      set local lock_timeout = 200;
      ${rows.map(({ name }) => `drop table ${READ_SCHEMA}.${name} cascade;`).join('')}
      ${tablesOf(models)
        .map((table) => `alter table ${REBUILD_SCHEMA}.${table} set schema ${READ_SCHEMA};`)
        .join('')}
      drop schema ${REBUILD_SCHEMA} cascade`);
    const outdated = live.outdated.filter((model) => others.includes(model));
    await saveCheckpoint(transaction, { position: reached, outdated });
  }
}

const inSchema = (schema: string, tables: string[]) => tables.map((table) => `${schema}.${table}`).join();

async function begin(transaction: Transaction, models: Model[]) {
  await transaction.query(`
    set local lock_timeout = 200;
    drop schema if exists ${REBUILD_SCHEMA} cascade;
    create schema ${REBUILD_SCHEMA};
    create table ${PROGRESS} (position text not null, fingerprints text not null, analysed boolean not null);
    ${createTables(REBUILD_SCHEMA, models)}`);
  await transaction.query(`insert into ${PROGRESS} values ($1, $2, false)`, [
    LOG_START,
    fingerprintsOf(models),
  ]);
}
