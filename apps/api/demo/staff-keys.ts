import { connect } from './businesses/api.js';

const STAFF = [
  { name: 'Reception', role: 'desk' },
  { name: 'Therapist 1', role: 'desk', resourceIds: ['clinic-1'] },
  { name: 'Entrance', role: 'door' },
];

/** A line for each. A key is never stored, but a repeat of its request within a day gives the same one. */
export async function staffKeys(origin: string, adminKey: string) {
  const lines = STAFF.map(async (grant, index) => {
    const api = connect(origin, adminKey, { 'idempotency-key': `demo-staff-${index}` });
    const { key } = await api.post<{ key: string }>('/v1/api-keys', grant);
    return `  ${`${grant.name} (${grant.role})`.padEnd(20)}${key}`;
  });
  return (await Promise.all(lines)).join('\n');
}
