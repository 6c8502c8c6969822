/** The settings that put a database's service behind PgBouncer, or its log on EventStoreDB. See test/deployments. */
export function deployed({ DATABASE_URL }) {
  if (!globalThis.DEPLOYMENT) return {};
  const url = new URL(DATABASE_URL);
  if (globalThis.DEPLOYMENT === 'EventStoreDB')
    return { EVENT_STORE_URL: process.env.TEST_EVENT_STORE_URL, EVENT_STORE_PREFIX: url.pathname.slice(1) };
  url.port = process.env.TEST_PGBOUNCER_PORT;
  return { DATABASE_URL: url.href };
}
