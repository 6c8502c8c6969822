import { Validator } from '@seriousme/openapi-schema-validator';
import { z } from 'zod';
import { client, outcome, tally } from '../support/api.js';
import { at, between, holdOf, sell, unique } from '../support/catalogue.js';
import { eventually, startService } from '../support/service.js';
import { eventCount, operationsOf } from './support.js';

let service, api;

beforeAll(async () => {
  service = await startService({ env: { LOG_LEVEL: 'debug' } });
  api = service.api;
});
afterAll(() => service.stop());

describe('an idempotency key', () => {
  let id, hold, key;

  beforeEach(async () => {
    id = await sell(api, {}, { capacity: 2 });
    [hold, key] = [holdOf(id), { 'idempotency-key': unique('key') }];
  });

  it('gets a repeat the first answer and writes nothing, though the booking has changed since', async () => {
    const first = await api.post('/v1/holds', { ...hold, note: 'Window seat' }, key);
    await api.ok.post(`/v1/bookings/${first.body.id}/cancel`);
    const written = await eventCount(service);

    const { status, body } = await api.post('/v1/holds', { note: 'Window seat', ...hold }, key);
    expect([status, body, await eventCount(service)]).toEqual([201, first.body, written]);
    expect(await service.sql(`select from holdfast.events where data::text like '%Window seat%'`)).toEqual(
      [],
    );
  });

  it('makes one change of many that are in flight at once', async () => {
    const { id, expiresAt } = await api.ok.post('/v1/holds', hold);
    const extend = () => api.ok.post(`/v1/bookings/${id}/extend`, { seconds: 60 }, key);
    const answers = await Promise.all(Array.from({ length: 20 }, extend));
    answers.push(await api.ok.get(`/v1/bookings/${id}`));
    expect(answers.map((each) => Date.parse(each.expiresAt) - Date.parse(expiresAt))).toEqual(
      Array(21).fill(60_000),
    );
  });

  it('repeats the status too', async () => {
    const create = () => api.put(`/v1/resources/${id}-new`, { name: 'New', capacity: 1 }, key);
    expect(tally([await create(), await create()])).toEqual({ 201: 2 });
  });

  it('is refused with another body or another path', async () => {
    const [first, second] = [await api.ok.post('/v1/holds', hold), await api.ok.post('/v1/holds', hold)];
    await api.ok.post(`/v1/bookings/${first.id}/extend`, {}, key);
    const answers = [
      await api.post(`/v1/bookings/${first.id}/extend`, { seconds: 5 }, key),
      await api.post(`/v1/bookings/${second.id}/extend`, {}, key),
    ];
    expect(answers.map(outcome)).toEqual(Array(2).fill([422, 'idempotency_key_reused']));
  });

  it('belongs to its caller', async () => {
    const [one, two] = [await service.as('storefront'), await service.as('storefront')];
    expect((await one.ok.post('/v1/holds', hold, key)).id).not.toBe(
      (await two.ok.post('/v1/holds', hold, key)).id,
    );
  });

  it('is not used up by a refusal', async () => {
    const blocker = await api.ok.post('/v1/holds', { ...hold, quantity: 2 });
    expect(outcome(await api.post('/v1/holds', hold, key))).toEqual([409, 'slot_taken']);
    await api.ok.post(`/v1/bookings/${blocker.id}/cancel`);
    expect(outcome(await api.post('/v1/holds', hold, key))).toEqual([201]);
  });

  it('is remembered for 24 hours', async () => {
    const first = await api.ok.post('/v1/holds', hold, key);
    await service.advance(23.9 * 3_600);
    expect(await api.ok.post('/v1/holds', hold, key)).toEqual(first);
    await service.advance(0.1 * 3_600);
    expect((await api.ok.post('/v1/holds', hold, key)).id).not.toBe(first.id);
  });
});

it('takes instants with any offset, and answers in UTC', async () => {
  const id = await sell(api);
  const times = { startsAt: '2080-06-03T15:45:00+05:45', endsAt: '2080-06-02T23:00:00-12:00' };
  expect(await api.ok.post('/v1/holds', holdOf(id, times))).toMatchObject(between('10:00', '11:00'));
  const range = 'from=2080-06-03T11:00:00+02:00&to=2080-06-03T14:00:00%2B02:00';
  expect((await api.ok.get(`/v1/resources/${id}/availability?${range}`)).segments).toEqual([
    { ...between('09:00', '10:00'), available: 1 },
    { ...between('10:00', '11:00'), available: 0 },
    { ...between('11:00', '12:00'), available: 1 },
  ]);
});

it("names a request by one id in its answer, its events and the service's log", async () => {
  const id = await sell(api);
  const requestId = (await api.post('/v1/holds', holdOf(id))).headers.get('request-id');
  const events = await service.sql(
    'select type from holdfast.events where request_id = $1 order by position',
    [requestId],
  );
  expect(events).toEqual([{ type: 'BookingHeld' }, { type: 'HoldPlaced' }]);
  await eventually(() => {
    const lines = service.run.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ requestId, route: '/v1/holds', status: 201 }));
  });
});

describe('the OpenAPI document', () => {
  let document, operations;

  beforeAll(async () => {
    document = await client(service.origin).ok.get('/openapi.json');
    operations = operationsOf(document);
  });

  it('is shown at /docs, to anyone', async () => {
    const anyone = client(service.origin);
    expect(await anyone.ok.get('/docs')).toContain('swagger-ui');
    expect(await anyone.ok.get('/docs/swagger-ui-init.js')).toContain('/v1/holds');
  });

  it('is valid OpenAPI 3.1, with unique operation ids and every path parameter declared', async () => {
    expect(await new Validator().validate({ ...document })).toEqual({ valid: true });
    const ids = operations.map(({ operationId }) => operationId);
    expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
    for (const { path, parameters = [] } of operations) {
      const declared = parameters.filter((each) => each.in === 'path').map(({ name }) => `{${name}}`);
      expect([path, declared.sort()]).toEqual([path, [...(path.match(/{\w+}/g) ?? [])].sort()]);
    }
  });

  it('describes the requests and answers of a booking as they are', async () => {
    const expectToFit = ({ content }, value) => {
      const whole = { ...Object.values(content)[0].schema, $defs: document.components.schemas };
      const schema = JSON.parse(JSON.stringify(whole).replaceAll('#/components/schemas/', '#/$defs/'));
      expect(z.fromJSONSchema(schema).safeParse(value).error).toBeUndefined();
    };
    async function call(method, path, { id = 'described', query = '', body = undefined }) {
      const { requestBody, responses } = document.paths[path][method];
      const answer = await api[method](path.replace('{id}', id) + query, body);
      if (body) expectToFit(requestBody, body);
      const described = responses[answer.status] ?? responses.default;
      expect(answer.headers.get('content-type')).toContain(Object.keys(described.content)[0]);
      expectToFit(described, answer.body);
      return answer;
    }

    const offering = {
      name: 'Hour',
      draws: [{ resourceId: 'described' }],
      price: { amount: 9, currency: 'EUR' },
    };
    const answers = [
      await call('put', '/v1/resources/{id}', { body: { name: 'Court', capacity: 1 } }),
      await call('put', '/v1/offerings/{id}', { body: offering }),
      await call('post', '/v1/holds', { body: holdOf('described') }),
      await call('post', '/v1/holds', { body: holdOf('described') }),
      await call('get', '/v1/resources/{id}/availability', {
        query: `?from=${at('09:00')}&to=${at('12:00')}`,
      }),
      await call('get', '/v1/bookings', {}),
      await call('get', '/v1/bookings/counts', {}),
      await call('get', '/v1/audit/events', { query: '?stream=resource-described' }),
    ];
    expect(tally(answers)).toEqual({ 200: 4, 201: 3, slot_taken: 1 });
  });
});
