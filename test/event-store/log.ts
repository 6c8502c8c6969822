import { randomUUID } from 'node:crypto';
import { openPool } from '#libs/database/pool.js';
import { CommitLoop, DEFAULT_LIMITS } from '#libs/event-store/commit-loop.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';
import { PostgresSnapshots } from '#libs/event-store/postgres/postgres-snapshots.js';
import { EVENT_STORE_SCHEMA } from '#libs/event-store/postgres/schema.js';
import { StateCache } from '#libs/event-store/state-cache.js';
import { createDatabase } from '../support/database.js';

/** A PostgreSQL log for the tests of one file. */
export function useLog() {
  const log = {
    url: undefined,
    pool: undefined,
    sql: async (text, values?) => (await log.pool.query(text, values)).rows,
    /** What the log holds for a tally, whatever any cache says. */
    stored: (id) =>
      log.sql('select data, recorded_at from holdfast.events where stream = $1 order by version', [
        `tally-${id}`,
      ]),
    node: (options = {}) => startNode({ pool: log.pool, ...options }),
  };
  beforeAll(async () => {
    log.url = await createDatabase();
    log.pool = openPool(log.url);
    await log.sql(`create schema holdfast; ${EVENT_STORE_SCHEMA}`);
  });
  afterAll(() => log.pool.end());
  return log;
}

/** A commit loop with a store and a cache of its own. Faults are injected by replacing the store's methods. */
function startNode({ pool, clock = Date, maxWeight = undefined, limits = {}, fingerprint = '1' }) {
  const store = new PostgresEventStore(pool);
  const snapshots = new PostgresSnapshots(pool, fingerprint, () => {});
  const cache = new StateCache(store, snapshots, maxWeight);
  const loop = new CommitLoop(store, cache, clock, { ...DEFAULT_LIMITS, ...limits });
  const commit = (decide) => loop.commit({ actor: 'test', requestId: randomUUID() }, decide);
  return { store, snapshots, loop, commit };
}

/** Runs `fault` in place of the next call of a method, and hands it the real call. */
export function once(target, method, fault) {
  const real = target[method];
  target[method] = (...given) => {
    target[method] = real;
    return fault(() => real.apply(target, given));
  };
}

/** The arguments of every call of a method from now on. */
export function callsOf(target, method) {
  const [real, calls] = [target[method], []];
  target[method] = (...given) => (calls.push(given), real.apply(target, given));
  return calls;
}

export const Tally = { category: 'tally', initial: 0, evolve: (total, { data }) => total + data.amount };

export const total = (id) => (context) => context.read(Tally, id);

export const add =
  (id, amount = 1) =>
  (context) =>
    context.record(Tally, id, { type: 'Added', data: { amount } });

export const takeOne = (id) => (context) => {
  if (context.read(Tally, id) < 1) throw new Error('None left');
  return add(id, -1)(context);
};

/** Each command's answer, or the error that it failed with. */
export const answersOf = (commits) => Promise.all(commits.map((commit) => commit.catch((error) => error)));
