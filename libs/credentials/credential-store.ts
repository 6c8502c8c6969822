/** What proves who a member of staff is. It is outside the log, so that an old password's hash is really gone. */
import PQueue from 'p-queue';
import type pg from 'pg';
import { inTransaction } from '#libs/database/pool.js';

export const CREDENTIALS_SCHEMA = `
create table holdfast.staff_credentials (
  staff_id    text primary key,
  revision    integer not null,
  credentials jsonb not null
);`;

export interface Credentials {
  /** A salted scrypt hash. */
  readonly password?: string;
  readonly authenticator?: {
    /** Encrypted. */
    readonly secret: string;
    /** A JSON list of the hashes of the unused recovery codes. */
    readonly backupCodes: string;
    /** False until its first code has been typed. */
    readonly verified: boolean;
  };
  /** The hashes of the links that can set a password. */
  readonly links?: readonly { readonly identifier: string; readonly expiresAt: number }[];
  /** The latest authenticator codes that were accepted. */
  readonly usedCodes?: readonly string[];
  /** The hashes of the cookies of the browsers in which they have signed in. */
  readonly browsers?: readonly string[];
}

export interface Changed {
  readonly credentials: Credentials;
}

export class CredentialStore {
  /** Saves that wait for a row must not use up the connections that its holder needs. */
  private readonly saves = new PQueue({ concurrency: 1 });

  constructor(private readonly pool: pg.Pool) {}

  async find(staffId: string): Promise<Credentials> {
    return (await this.read(staffId)).credentials;
  }

  /**
   * Saves the credentials that `work` answers with, if it does. If someone else has saved first, `work` runs again
   * on theirs. That is why a link or a code works once, however many nodes are given it together.
   *
   * `record` puts the change in the log. The save takes effect only after it, so a crash or a refusal never leaves a
   * new password with the old sessions, or a link spent for nothing.
   */
  async change<Result extends Changed | undefined>(
    staffId: string,
    work: (credentials: Credentials) => Result | Promise<Result>,
    record?: () => Promise<unknown>,
  ): Promise<Result> {
    for (;;) {
      const { revision, credentials } = await this.read(staffId);
      const result = await work(credentials);
      if (!result) return result;
      const save = async (transaction: pg.ClientBase) => {
        const { rowCount } = await transaction.query(
          `insert into holdfast.staff_credentials as stored values ($1, $2 + 1, $3)
           on conflict (staff_id) do update set revision = $2 + 1, credentials = $3 where stored.revision = $2`,
          [staffId, revision, JSON.stringify(result.credentials)],
        );
        if (rowCount) await record?.();
        return rowCount;
      };
      if (await this.saves.add(() => inTransaction(this.pool, save))) return result;
    }
  }

  async drop(staffId: string, ...parts: (keyof Credentials)[]) {
    await this.pool.query(
      `update holdfast.staff_credentials set revision = revision + 1, credentials = credentials - $2::text[]
       where staff_id = $1`,
      [staffId, parts],
    );
  }

  async remove(staffId: string) {
    await this.pool.query('delete from holdfast.staff_credentials where staff_id = $1', [staffId]);
  }

  private async read(staffId: string) {
    const { rows } = await this.pool.query<Changed & { revision: number }>(
      'select revision, credentials from holdfast.staff_credentials where staff_id = $1',
      [staffId],
    );
    return rows[0] ?? { revision: 0, credentials: {} };
  }
}

/** For a restore: any of the links in a backup may have been used or withdrawn since. */
export async function dropAllLinks(transaction: pg.ClientBase) {
  await transaction.query(`update holdfast.staff_credentials set credentials = credentials - 'links'`);
}
