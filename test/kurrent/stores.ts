import { randomUUID } from 'node:crypto';
import { openPool } from '#libs/database/pool.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import { Connection } from '#libs/event-store/kurrent/connection.js';
import { KurrentEventStore } from '#libs/event-store/kurrent/kurrent-event-store.js';
import { StateCache } from '#libs/event-store/state-cache.js';
import { createDatabase } from '../support/database.js';

const noSnapshots = { load: async () => [], save: async () => {} };

/** Stores on the real client, which are closed when the file's tests end. */
export function useStores() {
  const opened = [];
  let pool;
  beforeAll(async () => (pool = openPool(await createDatabase(), { max: 20 })));
  afterAll(() => {
    for (const store of opened) store.close();
    return pool.end();
  });

  function connect(url, name, patience?) {
    const store = new KurrentEventStore(new Connection(url, patience), name, pool);
    opened.push(store);
    return store;
  }

  /** A node on the log of that name, which is created if need be. */
  async function node(url, name = `test_${randomUUID()}`, patience?) {
    const store = connect(url, name, patience);
    await store.identity.create(false);
    const loop = new CommitLoop(store, new StateCache(store, noSnapshots), Date);
    return {
      store,
      name,
      commit: (decide) => loop.commit({ actor: 'test', requestId: randomUUID() }, decide),
    };
  }
  return { connect, node };
}
