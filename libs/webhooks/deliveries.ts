import { type Kysely, sql } from 'kysely';
import type pg from 'pg';
import { typedQueries } from '#libs/database/pool.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import { GONE, type Outcome, SEND_TIMEOUT_MS } from './sender.js';
import type { WebhookTables } from './webhook-tables.js';

export type Delivery = WebhookTables['webhook_deliveries'];

/** The pause after each failure: ten attempts over about three days. */
const PAUSES_MS = [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];
const RETENTION_MS = 14 * DAY;
const ATTEMPTS_KEPT = 20;
/** If its node dies, a delivery falls due again after this long. */
const LEASE_MS = 3 * SEND_TIMEOUT_MS;

/** A longer `Retry-After` is more likely a mistake than a plan. */
const LONGEST_WAIT_MS = DAY;
/** With these, `Retry-After` speaks of the receiver, and not of one message. */
const BUSY = [429, 502, 503, 504];
/** Time enough for the log to say that an endpoint which answered 410 is disabled. */
const UNTIL_DISABLED_MS = MINUTE;

/** The queue of outgoing messages, which is also their log. */
export class Deliveries {
  private readonly db: Kysely<WebhookTables>;

  constructor(pool: pg.Pool) {
    this.db = typedQueries<WebhookTables>(pool).withSchema('holdfast');
  }

  matching(endpointId: string, status?: Delivery['status']) {
    const all = this.of(endpointId).selectAll();
    return status ? all.where('status', '=', status) : all;
  }

  /** A single failure is usually mended by the retry five seconds later, so `retrying` counts from the second. */
  backlogs() {
    const count = (status: Delivery['status'], failures: number) =>
      sql<number>`(select count(*) from holdfast.webhook_deliveries
        where endpoint_id = webhook_endpoints.id and status = ${sql.lit(status)} and failures >= ${sql.lit(failures)})`;
    return this.db
      .selectFrom('webhook_endpoints')
      .select(['id', 'disabled', count('pending', 2).as('retrying'), count('failed', 1).as('givenUp')])
      .execute();
  }

  find(endpointId: string, id: string) {
    return this.of(endpointId).selectAll().where('id', '=', id).executeTakeFirst();
  }

  endpointsWithWork(now: number) {
    return this.listening(now)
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
    const listens = this.listening(now).where('id', '=', endpointId);
    const due = this.of(endpointId)
      .where((row) => row.exists(listens))
      .select('id')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(count);
    return this.db
      .updateTable('webhook_deliveries')
      .set({ due_at: now + LEASE_MS })
      .where('id', '=', sql<string>`any(array${due.forUpdate().skipLocked()})`)
      .returningAll()
      .execute();
  }

  /** Does nothing if the lease has been lost meanwhile, as it is to a redelivery. */
  async record({ id, endpoint_id, due_at, failures, attempts }: Delivery, outcome: Outcome, at: number) {
    const { retryAfterMs = 0, ...answer } = outcome;
    const attempt = { at, ...answer };
    const asked = Math.min(retryAfterMs, LONGEST_WAIT_MS);
    if (answer.responseStatus === GONE) await this.pause(endpoint_id, at + UNTIL_DISABLED_MS);
    if (asked && BUSY.includes(answer.responseStatus!)) await this.pause(endpoint_id, at + asked);

    const pause = attempt.error ? PAUSES_MS[failures] : undefined;
    await this.db
      .updateTable('webhook_deliveries')
      .set({
        status: !attempt.error ? 'delivered' : pause ? 'pending' : 'failed',
        due_at: pause ? at + Math.max(pause, asked) : null,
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

  private pause(endpointId: string, until: number) {
    return this.db
      .updateTable('webhook_endpoints')
      .set({ paused_until: until })
      .where('id', '=', endpointId)
      .where('paused_until', '<', until)
      .execute();
  }

  private listening(now: number) {
    return this.db
      .selectFrom('webhook_endpoints')
      .where('disabled', '=', false)
      .where('paused_until', '<=', now);
  }

  private of(endpointId: string) {
    return this.db.selectFrom('webhook_deliveries').where('endpoint_id', '=', endpointId);
  }
}
