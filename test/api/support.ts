import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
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

export const logLinesOf = ({ run }) =>
  run.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** Every route that a service at debug level has, documented or not, as in `GET /v1/carts/:id`. */
export const routesOf = (service) =>
  eventually(() => logLinesOf(service).find(({ msg }) => msg === 'Routes').routes);

/** Far cheaper than `fetch`, and sends a path as it is. Of an event stream it reads the first part. */
export async function send({ origin }, { method, path, key, body, headers }) {
  const payload = typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
  const request = httpRequest(origin, {
    method,
    path,
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(payload !== undefined && {
        'content-type': 'application/json',
        'content-length': Buffer.byteLength(payload),
      }),
      ...headers,
    },
  });
  const [response] = await once(request.end(payload), 'response');
  // The service may close on a body that it has refused.
  request.on('error', () => {});
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (response.headers['content-type'] === 'text/event-stream') break;
  }
  return { status: response.statusCode, headers: response.headers, text };
}

let visitors = 0;

/** The header with which a proxy names a visitor whom the service has not met. */
export const newVisitor = () => ({ 'x-forwarded-for': `2001:db8:${(++visitors % 0x10000).toString(16)}::1` });

/** Calls a route such as `GET /v1/carts/:id`, with the ids that the request gives. */
export function callRoute(service, key, route, { query = '', body, headers, ...ids } = {}) {
  const [method, pattern] = route.split(' ');
  const path = `${pattern.replace(/:(\w+)/g, (_, name) => ids[name] ?? 'x')}?${query}`;
  return send(service, { method, path, key, body, headers: { ...newVisitor(), ...headers } });
}
