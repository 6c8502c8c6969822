import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** The URL of a new, empty database. It goes with the test cluster, so nothing needs to drop it. */
export async function createDatabase(): Promise<string> {
  const url = new URL(process.env.TEST_DATABASE_URL!);
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(url.href);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  url.pathname = name;
  return url.href;
}
