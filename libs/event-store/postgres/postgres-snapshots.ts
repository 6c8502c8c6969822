import type pg from 'pg';
import type { Snapshot, SnapshotStore } from '../state-cache.js';

export class PostgresSnapshots implements SnapshotStore {
  constructor(
    private readonly pool: pg.Pool,
    private readonly onError: (error: unknown) => void,
  ) {}

  async load(streams: string[]) {
    const { rows } = await this.pool.query<Snapshot>(
      `select stream, version, format, recorded_at as "recordedAt", saved::json
       from holdfast.snapshots where stream = any($1)`,
      [streams],
    );
    return rows;
  }

  async save({ stream, version, format, recordedAt, saved }: Snapshot) {
    await this.pool
      .query(
        `insert into holdfast.snapshots as old values ($1, $2, $3, $4, $5)
         on conflict (stream) do update set version = $2, format = $3, recorded_at = $4, saved = $5
         where old.version < $2 or old.format <> $3`,
        [stream, version, format, recordedAt, JSON.stringify(saved)],
      )
      .catch(this.onError);
  }
}
