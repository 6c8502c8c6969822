import pg from 'pg';

/** One statement on a connection of its own, for set-up and checks. */
export async function sql<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text, values).finally(() => client.end())).rows;
}
