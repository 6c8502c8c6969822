import { hash } from 'node:crypto';
import { type Api, connect } from './businesses/api.js';

/** By the first part of their address. */
const STAFF = {
  manager: { name: 'Sample Manager', role: 'admin' },
  reception: { name: 'Sample Receptionist', role: 'desk' },
  therapist: { name: 'Sample Therapist', role: 'desk', resourceIds: ['clinic-1'] },
  entrance: { name: 'Sample Usher', role: 'door' },
};

const addressOf = (job: string) => `${job}@example.com`;

/** Each demo has its own, because it may be reachable from other machines. */
const passwordFor = (adminKey: string) => hash('sha256', adminKey).slice(0, 12);

export const describeSampleStaff = (adminKey: string) =>
  [
    `Sign in as one of these, with the password ${passwordFor(adminKey)}\n`,
    ...Object.entries(STAFF).map(([job, { role }]) => `  ${addressOf(job).padEnd(24)}${role}`),
  ].join('\n');

/** Gives them all an account, and answers with the API as the receptionist. */
export async function addSampleStaff(origin: string, adminKey: string): Promise<Api> {
  const [api, password] = [connect(origin, adminKey), passwordFor(adminKey)];
  for (const [job, person] of Object.entries(STAFF)) {
    const { link } = await api.post<{ link: string }>('/v1/staff', { ...person, email: addressOf(job) });
    await api.post('/v1/password-links/use', { token: new URL(link).hash.slice(1), password });
  }
  const answer = await fetch(`${origin}/v1/session/password`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: addressOf('reception'), password }),
  });
  const { csrfToken } = (await answer.json()) as { csrfToken: string };
  const cookies = answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return connect(origin, undefined, { cookie: cookies.join('; '), 'x-csrf-token': csrfToken });
}
