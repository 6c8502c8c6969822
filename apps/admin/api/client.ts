import { MutationCache, type Query, QueryCache, QueryClient } from '@tanstack/react-query';
import { createHoldfast, HoldfastError, unwrap } from '../../../libs/client/index.js';
import type { Session } from './types.js';

export { HoldfastError, unwrap };

export const SESSION = ['session'];

const isData = ({ queryKey }: Query) => queryKey[0] !== SESSION[0];

export const REFRESH_MS = 20_000;

export const hasStatus = (error: unknown, status: number) =>
  error instanceof HoldfastError && error.status === status;

/** A form's own reason not to send. It is shown as it is, on the field that it names if there is one. */
export class Objection extends Error {
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Unless the service refused it, a write that got no good answer may still have happened. */
export const isRefusal = (error: unknown) =>
  error instanceof Objection || (error instanceof HoldfastError && error.status < 500);

export const setSession = (session: Session | null) => void queryClient.setQueryData(SESSION, session);

/** Drops everything that was read under the last key, so that the next person sees none of it. */
export const forgetData = () => queryClient.removeQueries({ predicate: isData });

function onError(error: Error) {
  if (hasStatus(error, 401)) setSession(null);
  // An admin has just required one, which the session will say.
  if (error instanceof HoldfastError && error.code === 'authenticator_required')
    void queryClient.invalidateQueries({ queryKey: SESSION }, { cancelRefetch: false });
}

/** One write can change any list or count, or erase a person. What is on screen is read again, and the rest is dropped. */
function refresh() {
  queryClient.removeQueries({ predicate: (query) => !query.getObserversCount() });
  if (queryClient.getQueryData(SESSION)) void queryClient.invalidateQueries({ predicate: isData });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError, onSettled: refresh }),
  defaultOptions: {
    // The client has retried already. A service on this machine is reachable while the browser is "offline".
    queries: {
      retry: false,
      refetchInterval: () => !!queryClient.getQueryData(SESSION) && REFRESH_MS,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

export const api = createHoldfast({
  baseUrl: location.origin,
  csrfToken: () => queryClient.getQueryData<Session | null>(SESSION)?.csrfToken,
});

/** The options of a request to a route with `{id}` in it. */
export const at = (id: string) => ({ params: { path: { id } } });

export type Request<Data> = Parameters<typeof unwrap<Data>>[0];

export interface Version<Data> {
  data: Data;
  etag: string | null;
}

/** An answer with its ETag, which a write sends back as `If-Match`. */
export async function versionOf<Data>(request: Request<Data>): Promise<Version<Data>> {
  return { data: await unwrap(request), etag: (await request).response.headers.get('etag') };
}
