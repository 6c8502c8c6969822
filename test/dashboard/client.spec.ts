import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { createHoldfast, HoldfastError, unwrap } from '#libs/client/index.js';
import { holdOf, sell } from '../support/catalogue.js';
import { ADMIN_KEY, startService } from '../support/service.js';

let service, proxy, holdfast, faults, seen;

beforeAll(async () => {
  service = await startService();
  // Every request reaches the service. A fault only spoils the answer on its way back.
  proxy = createServer((request, response) => {
    const { method, headers } = request;
    seen.push(headers);
    const passOn = (answer) => {
      const fault = faults.shift();
      if (!fault) return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      answer.resume();
      return fault === 'drop' ? response.destroy() : response.writeHead(fault).end('Bad gateway');
    };
    request.pipe(forward(service.origin + request.url, { method, headers }, passOn));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
});
beforeEach(() => {
  [faults, seen] = [[], []];
  holdfast = createHoldfast({
    baseUrl: `http://127.0.0.1:${proxy.address().port}`,
    apiKey: ADMIN_KEY,
    retryDelayMs: 1,
  });
});
afterAll(() => {
  proxy.close().closeAllConnections();
  return service.stop();
});

test('a write whose answers are lost is retried, and takes effect once', async () => {
  const id = await sell(service.api, {}, { capacity: 5 });
  faults = ['drop', 502];
  const booking = await unwrap(holdfast.POST('/v1/holds', { body: holdOf(id) }));
  expect(seen).toHaveLength(3);
  expect((await service.api.all(`/v1/bookings?resourceId=${id}`)).map((each) => each.id)).toEqual([
    booking.id,
  ]);
});

test('a refusal is thrown with its code, and not retried', async () => {
  const body = holdOf(await sell(service.api, {}, { capacity: 0 }));
  const error = await unwrap(holdfast.POST('/v1/holds', { body })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HoldfastError);
  expect([error.status, error.code, error.problem.resourceId, seen.length]).toEqual([
    409,
    'slot_taken',
    body.offeringId,
    1,
  ]);
});

test('retries end, with the last answer', async () => {
  faults = [503, 503, 503, 502];
  await expect(unwrap(holdfast.GET('/v1/settings'))).rejects.toMatchObject({ status: 502, code: 'unknown' });
});

test("a read asks to see the client's own writes", async () => {
  const { response } = await holdfast.POST('/v1/holds', { body: holdOf(await sell(service.api)) });
  await unwrap(holdfast.GET('/v1/bookings', { params: { query: { stage: ['confirmed', 'expired'] } } }));
  expect(seen[1]['min-log-position']).toBe(response.headers.get('log-position'));
});
