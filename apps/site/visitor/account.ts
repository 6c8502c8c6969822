/** Who the visitor is, once they have entered the code that was mailed to them. */
import { useQuery } from '@tanstack/react-query';
import { api, queryClient, unwrap } from '../api/client.js';
import { stored } from '../api/stored.js';

export const customerToken = stored<string>('customer');

api.use({
  onRequest({ request, schemaPath }) {
    const token = customerToken.get();
    if (token && schemaPath.startsWith('/v1/public/')) request.headers.set('customer-token', token);
  },
  async onResponse({ request, response }) {
    if (response.status !== 401) return undefined;
    const { reason } = (await response.clone().json()) as { reason?: string };
    if (reason !== 'customer_token') return undefined;
    // The sign-in has run out, and the visitor goes on as anyone would.
    customerToken.set(undefined);
    request.headers.delete('customer-token');
    return fetch(request);
  },
});

export function useMe() {
  const token = customerToken.useValue();
  return useQuery({
    queryKey: ['me', token],
    queryFn: () => unwrap(api.GET('/v1/public/me')),
    enabled: Boolean(token),
  }).data;
}

export async function signOut() {
  await unwrap(api.DELETE('/v1/public/me'));
  customerToken.set(undefined);
  await queryClient.invalidateQueries({ queryKey: ['cart'] });
}
