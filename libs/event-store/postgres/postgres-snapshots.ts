import type pg from 'pg';
import type { Snapshot, SnapshotStore } from '../state-cache.js';

export class PostgresSnapshots implements SnapshotStore {
  private readonly format: number;

  /** `fingerprint` is a hexadecimal digest of the code that folds states. What other code has saved is not used. */
  constructor(
    private readonly pool: pg.Pool,
    fingerprint: string,
    private readonly onError: (error: unknown) => void,
  ) {
    // As much of it as an integer column holds.
    this.format = parseInt(fingerprint.slice(0, 8), 16) | 0;
  }

  async load(streams: string[]) {
    const { rows } = await this.pool.query<Snapshot>(
      `select stream, version, recorded_at as "recordedAt", saved::json
       from holdfast.snapshots where stream = any($1) and format = $2`,
      [streams, this.format],
    );
    return rows;
  }

  async save({ stream, version, recordedAt, saved }: Snapshot) {
    await this.pool
      .query(
        `insert into holdfast.snapshots as old values ($1, $2, $3, $4, $5)
         on conflict (stream) do update set version = $2, format = $3, recorded_at = $4, saved = $5
         where old.version < $2 or old.format <> $3`,
        [stream, version, this.format, recordedAt, JSON.stringify(saved)],
      )
      .catch(this.onError);
  }
}
