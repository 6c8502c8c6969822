import qs from 'qs';
import type { Account } from './account.js';
import { answerOf, ApiError, invalidRequest } from './api-error.js';
import type { ApiFault } from './faults.js';
import { once } from './idempotency.js';
import type { Answer } from './objects.js';
import type { Route } from './routes.js';

interface ApiCall {
  url: string;
  /** The one in the path. */
  id?: string;
  params: unknown;
  /** The idempotency key. */
  key?: string;
}

const SERVER_ERROR = new ApiError(500, { type: 'api_error', message: 'An unknown error occurred.' }).answer;

/** These strike in front of the idempotency layer, so they leave the key unspent. */
const TURNED_AWAY: Partial<Record<ApiFault, ApiError>> = {
  down: new ApiError(503, { type: 'api_error', message: 'The service is down.' }),
  rateLimit: invalidRequest('Too many requests.', { code: 'rate_limit' }, 429),
  forbidden: invalidRequest('The key does not have the permission for this call.', {}, 403),
  inFlight: invalidRequest('Another request is using this key.', { code: 'idempotency_key_in_use' }, 409),
};

/** Answers a call, however it came. Throws the `ApiError` of one that is turned away before it can act. */
export function respond(account: Account, route: Route, fault: ApiFault | undefined, call: ApiCall) {
  const { status, body, replayed } = act(account, route, fault, call);
  const headers: Record<string, string> = {};
  if (replayed) headers['idempotent-replayed'] = 'true';
  if (status === 500) headers['stripe-should-retry'] = 'false';
  return { status, headers, body };
}

function act(
  account: Account,
  route: Route,
  fault: ApiFault | undefined,
  { url, id = '', params, key }: ApiCall,
): Answer & { replayed?: boolean } {
  const turnedAway = fault && TURNED_AWAY[fault];
  if (turnedAway) throw turnedAway;

  const action = route.prepare(params, id);
  const run = () => {
    if (fault === 'errorBefore') return SERVER_ERROR;
    const answer = answerOf(action);
    return fault === 'errorAfter' ? SERVER_ERROR : answer;
  };

  if (route.method === 'GET' || !key) return run();
  const sorted = qs.stringify(params, { sort: (a, b) => a.localeCompare(b) });
  return once(account, key, `${url}?${sorted}`, run);
}
