import { QueryClient } from '@tanstack/react-query';
import { createHoldfast, HoldfastError } from '../../../libs/client/index.js';
import { ROOT } from '../routing/address.js';

export { unwrap } from '../../../libs/client/index.js';

/** One retry covers a dropped connection. More would hide a refusal, such as a 429, behind a long wait. */
export const api = createHoldfast({ baseUrl: ROOT, retries: 1 });

export const codeOf = (error: unknown) => (error instanceof HoldfastError ? error.code : undefined);

/** Whether the service said no. After any other error, a write may or may not have happened. */
export const isRefusal = (error: unknown): error is HoldfastError =>
  error instanceof HoldfastError && error.status < 500 && error.status !== 408;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: (failures, error) => failures < 1 && !isRefusal(error) },
    // Otherwise a press while offline would wait, and act whenever the connection came back.
    mutations: { networkMode: 'always' },
  },
});
