import type pg from 'pg';
import { logPages } from '#libs/audit/pages.js';
import { inTransaction } from '#libs/database/pool.js';
import { type EventStore, isAfter, type Position, type StoredEvent } from '#libs/event-store/event-store.js';
import type { Subscriber } from '#libs/event-store/subscription.js';
import type { Transaction } from '../projection.js';
import { READ_SCHEMA, readCheckpoint, saveCheckpoint } from './checkpoint.js';
import { MODELS } from './models.js';

export { READ_SCHEMA };

export type OnProgress = (reached: Position, upTo: Position) => void;

export const wholeTablePlans = (setting: 'on' | 'off') =>
  ['seqscan', 'hashjoin', 'mergejoin'].map((plan) => `set local enable_${plan} = ${setting};`).join('');

/** A model that reads another's table finds it in `schema` if it is there, and otherwise among the live ones. */
export async function project(
  events: StoredEvent[],
  transaction: Transaction,
  schema: string,
  models = MODELS,
) {
  // Statistics lag far behind a table that is filling fast, and every statement here goes by key.
  await transaction.query(`set local search_path = ${schema}, ${READ_SCHEMA}; ${wholeTablePlans('off')}`);
  for (const model of models) {
    const { eventTypes } = model;
    const own = eventTypes ? events.filter(({ type }) => eventTypes.includes(type)) : events;
    if (own.length) await model.apply(own, transaction);
  }
}

/** All read models share one checkpoint, so a query that joins them sees one moment of the log. */
export const projector = (pool: pg.Pool): Subscriber => ({
  advance: (next) =>
    inTransaction(pool, async (transaction) => {
      const { position, outdated } = await readCheckpoint(transaction, { lock: true });
      const events = await next(position);
      const reached = events.at(-1)?.position;
      if (!reached) return position;
      const usable = MODELS.filter((model) => !outdated.includes(model));
      await project(events, transaction, READ_SCHEMA, usable);
      await saveCheckpoint(transaction, { position: reached, outdated });
      return reached;
    }),
});

/** Follows the log to where it now ends, for when no service is running. */
export async function catchUp(pool: pg.Pool, store: EventStore, onProgress: OnProgress = () => {}) {
  const head = await store.head();
  for (let { position } = await readCheckpoint(pool); isAfter(head, position); onProgress(position, head)) {
    position = await projector(pool).advance(async (checkpoint) => {
      for await (const page of logPages(store, checkpoint, head)) return page;
      return [];
    });
  }
}
