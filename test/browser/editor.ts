import { sell } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';

export const price = { amount: 1_999, currency: 'EUR' };

/** Opens the editor of a new offering or resource, and gives a way to read what is saved. */
export async function edit(kind, fields, options?) {
  const id = await sell(dashboard.service.api, ...(kind === 'offering' ? [fields] : [{}, fields]));
  const path = `/v1/${kind}s/${id}`;
  const page = await dashboard.open(`/admin/${kind}s/edit/${id}`, options);
  return { id, page, path, saved: () => dashboard.api.get(path) };
}
