/** The one row that says how far the read models have followed the log, whose they are, and which can be used. */
import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';
import { LOG_START, type Position } from '#libs/event-store/event-store.js';
import { FellBehind } from '#libs/event-store/subscription.js';
import { createTables, fingerprintsOf, type Model, MODELS, namesOf } from './models.js';

/** Holds nothing but what the log gives. Drop it, and the next start builds it again. */
export const READ_SCHEMA = 'holdfast_read';

export const CHECKPOINT = `${READ_SCHEMA}.checkpoint`;

const OUR_FINGERPRINTS = fingerprintsOf(MODELS);

type Client = pg.Pool | pg.ClientBase;

interface Row {
  followed_to: Position;
  fingerprints: string;
  /** The names of the models that wait for a rebuild. Their tables are neither written nor read. */
  outdated: string[];
}

/** Format 1's row had only this. The new name stops its nodes from writing their kind of rows into today's tables. */
type AnyRow = Row | ({ position: Position } & Partial<Record<keyof Row, undefined>>);

export interface Checkpoint {
  readonly position: Position;
  readonly outdated: Model[];
}

export class TakenOver extends FellBehind {
  constructor() {
    super(
      'Another release has started on this database, and has taken over the read models. Stop this node.',
    );
  }
}

/** With `lock`, no other transaction moves or changes it until this one ends. */
export async function readCheckpoint(client: Client, { lock = false } = {}): Promise<Checkpoint> {
  const { rows } = await client.query<AnyRow>(`select * from ${CHECKPOINT} ${lock ? 'for update' : ''}`);
  const row = rows[0]!;
  if (row.fingerprints !== OUR_FINGERPRINTS) throw new TakenOver();
  return { position: row.followed_to, outdated: MODELS.filter(({ name }) => row.outdated.includes(name)) };
}

export async function saveCheckpoint(client: Client, { position, outdated }: Checkpoint) {
  await client.query(`update ${CHECKPOINT} set followed_to = $1, outdated = $2`, [
    position,
    namesOf(outdated),
  ]);
}

export async function tableExists(client: Client, table: string) {
  const { rows } = await client.query<{ found: boolean }>('select to_regclass($1) is not null as found', [
    table,
  ]);
  return rows[0]!.found;
}

async function rowIn(client: Client, suffix = '') {
  if (!(await tableExists(client, CHECKPOINT))) return undefined;
  return (await client.query<AnyRow>(`select * from ${CHECKPOINT} ${suffix}`)).rows[0];
}

/** What is there, whichever release made it. */
export async function statusOf(client: Client) {
  const row = await rowIn(client);
  if (!row) return { state: 'missing', position: null, outdated: [] } as const;
  const position = row.followed_to ?? row.position;
  if (row.fingerprints !== OUR_FINGERPRINTS)
    return { state: 'other_release', position, outdated: [] } as const;
  return { state: row.outdated.length ? 'rebuilding' : 'current', position, outdated: row.outdated } as const;
}

/**
 * Makes the read models this release's. Those that it defines differently, or that are missing, are marked as
 * outdated, and a rebuild replaces them. `head` is where the log ends.
 */
export function ensureReadModels(pool: pg.Pool, head: Position = LOG_START) {
  return inTransaction(pool, async (transaction) => {
    const row = await rowIn(transaction, 'for update');
    if (row?.fingerprints === OUR_FINGERPRINTS) return;
    const theirs = JSON.parse(row?.fingerprints ?? '{}') as Record<string, string>;
    const isUsable = ({ name, fingerprint }: Model) =>
      theirs[name] === fingerprint && !row!.outdated!.includes(name);
    const isNew = !row && head === LOG_START;

    if (!row?.fingerprints) {
      await transaction.query(`
        ${row ? `drop table ${CHECKPOINT}` : `drop schema if exists ${READ_SCHEMA} cascade; create schema ${READ_SCHEMA}`};
        create table ${CHECKPOINT} (followed_to text not null, fingerprints text not null, outdated text[] not null);
        insert into ${CHECKPOINT} values ('', '', '{}');
        ${isNew ? createTables(READ_SCHEMA) : ''}`);
    }
    await transaction.query(`update ${CHECKPOINT} set fingerprints = $1`, [OUR_FINGERPRINTS]);
    await saveCheckpoint(transaction, {
      position: row ? (row.followed_to ?? row.position) : head,
      outdated: isNew ? [] : MODELS.filter((model) => !isUsable(model)),
    });
  });
}
