import { type Expression, type Insertable, type Kysely, sql } from 'kysely';
import type pg from 'pg';
import { typedQueries } from '#libs/database/pool.js';
import { type MailTables, type Message, NOT_SENT, PENDING } from './mail-tables.js';

export type NewMessage = Insertable<MailTables['messages']>;

export interface MessageFilter {
  readonly id?: string;
  readonly status?: Message['status'];
  readonly bookingId?: string;
  /** Which messages the caller may see. */
  readonly reach?: Expression<boolean>;
}

/** PostgreSQL takes 65,535 parameters in a statement. */
const ROWS_PER_INSERT = 1_000;

const TO_QUEUE = ['id', 'kind', 'stream', 'status'] as const;

/** A row for each message: ids and its fate, and nothing of what it says. */
export class MessageLog {
  private readonly db: Kysely<MailTables>;

  constructor(pool: pg.Pool) {
    this.db = typedQueries<MailTables>(pool).withSchema('holdfast');
  }

  /** Safe to repeat. Answers with the rows as they now are. */
  async add(messages: NewMessage[]) {
    const rows = [];
    for (let from = 0; from < messages.length; from += ROWS_PER_INSERT) {
      const insert = this.db
        .insertInto('messages')
        .values(messages.slice(from, from + ROWS_PER_INSERT))
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: sql`excluded.id` }));
      rows.push(...(await insert.returning(TO_QUEUE).execute()));
    }
    return rows;
  }

  find(id: string): Promise<Message | undefined> {
    return this.db.selectFrom('messages').selectAll().where('id', '=', id).executeTakeFirst();
  }

  /** The messages to each of these that has any, oldest first. For staff and owners, only those not sent. */
  async byRecipient(recipients: string[]) {
    const rows = await this.db
      .selectFrom('messages')
      .selectAll()
      .where('recipient', '=', sql<string>`any(${recipients})`)
      .where((where) => where('recipient', 'like', 'customer:%').or('status', 'in', NOT_SENT))
      .orderBy('serial')
      .execute();
    const groups = new Map<string, Message[]>(rows.map(({ recipient }) => [recipient, []]));
    for (const row of rows) groups.get(row.recipient)!.push(row);
    return groups;
  }

  /** Oldest first. */
  lackingServer(since: number) {
    return this.db
      .selectFrom('messages')
      .select(['id', 'recipient', 'created_at'])
      .where('status', '=', 'no_server')
      .where('created_at', '>', since)
      .orderBy('serial')
      .execute();
  }

  async requeue(ids: string[]) {
    if (!ids.length) return [];
    return this.db
      .updateTable('messages')
      .set({ status: 'queued', error: null })
      .where('id', 'in', ids)
      .where('status', 'in', [...NOT_SENT, ...PENDING])
      .returning(TO_QUEUE)
      .execute();
  }

  /** A message that is still to go, after the earlier ones on its subject that its recipient still lacks. */
  pendingUpTo(id: string): Promise<Message[]> {
    return this.db
      .selectFrom('messages as last')
      .innerJoin('messages as earlier', (join) =>
        join
          .onRef('earlier.stream', '=', 'last.stream')
          .onRef('earlier.recipient', '=', 'last.recipient')
          .onRef('earlier.serial', '<=', 'last.serial'),
      )
      .where('last.id', '=', id)
      .where('last.status', 'in', PENDING)
      .where('earlier.status', 'in', PENDING)
      .selectAll('earlier')
      .orderBy('earlier.serial')
      .execute();
  }

  async noteAttempt(
    id: string,
    outcome: Pick<Message, 'status'> & Partial<Pick<Message, 'error' | 'sent_at'>>,
  ) {
    await this.db
      .updateTable('messages')
      .set({ error: null, ...outcome, attempts: sql`attempts + 1` })
      .where('id', '=', id)
      .execute();
  }

  /** Oldest first. */
  allTo(recipient: string): Promise<Message[]> {
    return this.db
      .selectFrom('messages')
      .selectAll()
      .where('recipient', '=', recipient)
      .orderBy('serial')
      .execute();
  }

  /** For the caller to take a page of. */
  matching({ id, status, bookingId, reach }: MessageFilter) {
    let query = this.db.selectFrom('messages').selectAll();
    if (id) query = query.where('id', '=', id);
    if (status) query = query.where('status', '=', status);
    if (bookingId) query = query.where('booking_ids', '@>', sql.val([bookingId]));
    if (reach) query = query.where(reach);
    return query;
  }

  /** Keeps a sandbox's mail, already encrypted, in place of sending it. Safe to repeat. */
  async addToInbox(id: string, encrypted: string) {
    await this.db
      .insertInto('sandbox_inbox')
      .values({ id, sealed: encrypted })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  inbox() {
    return this.db.selectFrom('sandbox_inbox').selectAll();
  }
}
