import { createHoldfast, HoldfastError } from '../../../libs/client/index.js';
import { door } from './state.js';

/** No retries: someone is waiting at the door, and the list can answer. */
export const api = createHoldfast({
  baseUrl: location.origin,
  csrfToken: () => door.get().session?.csrfToken,
  retries: 0,
});

export const within = (ms: number) => ({ signal: AbortSignal.timeout(ms) });

/** The service's last word on this request. After any other failure, such as a lapsed session, it can be sent again. */
export const isFinal = (error: unknown): error is HoldfastError & Required<Pick<HoldfastError, 'problem'>> =>
  error instanceof HoldfastError && !!error.problem && [400, 404, 409].includes(error.status);
