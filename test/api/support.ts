import pg from 'pg';
import { WRITE_LOCK } from '#libs/event-store/postgres/schema.js';
import { eventually } from '../support/service.js';

export const eventCount = async ({ sql }) =>
  (await sql('select count(*)::int from holdfast.events'))[0].count;

/** Takes a lock in the service's database, to stop one part of it in its tracks. */
async function block({ databaseUrl }, statement) {
  const connection = new pg.Client(databaseUrl);
  await connection.connect();
  await connection.query(`begin; ${statement}`);
  return { release: () => connection.end() };
}

export async function blockWrites(service) {
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event = 'advisory' and query ~ 'holdfast.(append|events)'`;
  return {
    ...(await block(service, `select ${WRITE_LOCK}`)),
    untilWaiting: (count) => eventually(async () => expect(await service.sql(waiting)).toHaveLength(count)),
  };
}

export const blockReadModels = (service) => block(service, 'select from holdfast_read.checkpoint for update');

/** Every operation of an OpenAPI document. */
export const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
