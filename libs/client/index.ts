import createClient from 'openapi-fetch';
import { type RetryOptions, withRetries } from './retries.js';
import type { components, paths } from './schema.generated.js';

export type { paths };
export type Schemas = components['schemas'];

export interface HoldfastOptions extends RetryOptions {
  baseUrl: string;
  /** For a server. Never put a key in a browser. */
  apiKey?: string;
  /** For a page that has signed in with a cookie. */
  csrfToken?: () => string | null | undefined;
}

/**
 * A typed client. Each write gets an idempotency key, which makes every request safe to retry, and
 * each read asks to see this client's earlier writes, whichever node answers it.
 */
export function createHoldfast({ baseUrl, apiKey, csrfToken, ...retries }: HoldfastOptions) {
  const client = createClient<paths>({ baseUrl, fetch: withRetries(retries) });
  let position = 0n;
  client.use({
    onRequest({ request: { headers, method } }) {
      const setIfMissing = (name: string, value: string | null | undefined | false) => {
        if (value && !headers.has(name)) headers.set(name, value);
      };
      const isRead = method === 'GET';
      setIfMissing('authorization', apiKey && `Bearer ${apiKey}`);
      setIfMissing('min-log-position', isRead && position > 0n && String(position));
      setIfMissing('idempotency-key', !isRead && randomKey());
      setIfMissing('x-csrf-token', !isRead && csrfToken?.());
    },
    onResponse({ response }) {
      const written = BigInt(response.headers.get('log-position') ?? 0);
      if (written > position) position = written;
    },
  });
  return client;
}

export type Holdfast = ReturnType<typeof createHoldfast>;

/** Not `randomUUID`, which a browser withholds from pages served over plain HTTP. */
const randomKey = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** `unknown`: something other than Holdfast answered. */
export type ErrorCode = Schemas['Problem']['code'] | 'unknown';

export class HoldfastError extends Error {
  override readonly name = 'HoldfastError';
  readonly code: ErrorCode;

  constructor(
    readonly status: number,
    /** Absent if something other than Holdfast answered, such as a proxy. */
    readonly problem?: Schemas['Problem'],
  ) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
    this.code = problem?.code ?? 'unknown';
  }
}

/** The data of an answer. Any other outcome is thrown. */
export async function unwrap<Data>(
  answer: Promise<{ data?: Data; error?: unknown; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await answer;
  if (response.ok) return data as Data;
  throw new HoldfastError(
    response.status,
    typeof error === 'object' ? (error as Schemas['Problem']) : undefined,
  );
}
