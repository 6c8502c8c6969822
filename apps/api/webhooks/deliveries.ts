import { Injectable } from '@nestjs/common';
import { type Kysely, sql } from 'kysely';
import { typedQueries } from '#libs/database/pool.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import { SEND_TIMEOUT_MS } from '#libs/webhooks/sender.js';
import { pageOf, type PageRequest } from '#projections/paging.js';
import { Database } from '../boot/database.js';
import type { Attempt, WebhookTables } from './webhook-tables.js';

export type Delivery = WebhookTables['webhook_deliveries'];

/** The pause after each failure: ten attempts over about three days. */
const PAUSES_MS = [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];
const RETENTION_MS = 14 * DAY;
const ATTEMPTS_KEPT = 20;
/** If its node dies, a delivery falls due again after this long. */
const LEASE_MS = 3 * SEND_TIMEOUT_MS;

/** The queue of outgoing messages, which is also their log. */
@Injectable()
export class Deliveries {
  private readonly db: Kysely<WebhookTables>;

  constructor(database: Database) {
    this.db = typedQueries<WebhookTables>(database.reads).withSchema('holdfast');
  }

  list(endpointId: string, { status, ...page }: PageRequest & { status?: Delivery['status'] }) {
    const all = this.of(endpointId).selectAll();
    return pageOf(status ? all.where('status', '=', status) : all, page, {
      rank: 'created_at',
      newestFirst: true,
    });
  }

  find(endpointId: string, id: string) {
    return this.of(endpointId).selectAll().where('id', '=', id).executeTakeFirst();
  }

  endpointsWithWork(now: number) {
    return this.db
      .selectFrom('webhook_endpoints')
      .select(['id', 'target'])
      .where((outer) =>
        outer.exists(
          outer
            .selectFrom('webhook_deliveries')
            .whereRef('endpoint_id', '=', 'webhook_endpoints.id')
            .where('due_at', '<=', now),
        ),
      )
      .execute();
  }

  /** Takes the deliveries that have been due longest, and keeps other nodes from them. */
  lease(endpointId: string, count: number, now: number): Promise<Delivery[]> {
    const due = this.of(endpointId).select('id').where('due_at', '<=', now).orderBy('due_at').limit(count);
    return this.db
      .updateTable('webhook_deliveries')
      .set({ due_at: now + LEASE_MS })
      .where('id', '=', sql<string>`any(array${due.forUpdate().skipLocked()})`)
      .returningAll()
      .execute();
  }

  /** Does nothing if the lease has been lost meanwhile, as it is to a redelivery. */
  async record({ id, due_at, failures, attempts }: Delivery, attempt: Attempt) {
    const pause = attempt.error ? PAUSES_MS[failures] : undefined;
    await this.db
      .updateTable('webhook_deliveries')
      .set({
        status: !attempt.error ? 'delivered' : pause ? 'pending' : 'failed',
        due_at: pause ? attempt.at + pause : null,
        failures: failures + Number(Boolean(attempt.error)),
        attempts: sql`${JSON.stringify([...attempts, attempt].slice(-ATTEMPTS_KEPT))}`,
      })
      .where('id', '=', id)
      .where('due_at', '=', due_at)
      .execute();
  }

  /** What is pending stays until its attempts run out, unless it has fallen a whole period behind. */
  async prune(now: number) {
    const before = now - RETENTION_MS;
    await this.db
      .deleteFrom('webhook_deliveries')
      .where('endpoint_id', 'in', this.db.selectFrom('webhook_endpoints').select('id'))
      .where('created_at', '<', before)
      .where(({ fn }) => fn.coalesce('due_at', 'created_at'), '<', before)
      .execute();
  }

  private of(endpointId: string) {
    return this.db.selectFrom('webhook_deliveries').where('endpoint_id', '=', endpointId);
  }
}
