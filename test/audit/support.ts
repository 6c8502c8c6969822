import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { between, holdOf, sell } from '../support/catalogue.js';
import { runHoldfast } from '../support/service.js';

export const EUR_40 = { amount: 4000, currency: 'EUR' };

/** Runs a command to its end, on the database at a URL or with the settings given. */
export async function holdfast(where, ...args) {
  const run = runHoldfast(args, typeof where === 'string' ? { DATABASE_URL: where } : where);
  const code = await run.exitCode;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

/** The report of a command, which must agree with its exit code. */
export async function report(where, ...args) {
  const { code, stdout, stderr } = await holdfast(where, ...args, '--json');
  if (!stdout) throw new Error(stderr);
  const json = JSON.parse(stdout);
  expect(code).toBe(json.ok ? 0 : 1);
  return json;
}

/** Gives paths in a folder that goes when the file's tests are over. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-audit-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name = '') => join(folder, name);
}

/** Holds, checks out and pays. */
export async function buy({ api }, hold) {
  const { id, cartId } = await api.ok.post('/v1/holds', hold);
  const { paymentIntentId } = await api.ok.post(`/v1/carts/${cartId}/checkout`);
  await api.ok.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`);
  return api.ok.get(`/v1/bookings/${id}`);
}

/** A little of everything, and a row in every read model. */
export async function busyDay(service) {
  const { api } = service;
  const court = await sell(api, { price: EUR_40, waitlist: { depth: 2 } });
  await service.as('auditor');
  await api.ok.put('/v1/customers/ada', { name: 'Ada Example', email: 'ada@example.com' });
  const kept = await buy(service, holdOf(court, { customerId: 'ada', note: 'By the window' }));
  await api.ok.post('/v1/waitlist', holdOf(court));
  const refunded = await buy(service, holdOf(court, between('12:00', '13:00')));
  await api.ok.post(`/v1/bookings/${refunded.id}/move`, between('13:00', '14:00'));
  await api.ok.post(`/v1/bookings/${refunded.id}/cancel`, { reason: 'Rain' });
  await api.ok.post('/v1/holds', holdOf(court, between('15:00', '16:00')), { 'idempotency-key': 'once' });
  await service.advance(3600);
  return { court, kept, refunded };
}
