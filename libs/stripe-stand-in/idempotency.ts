import type { Account } from './account.js';
import { ApiError, invalidRequest } from './api-error.js';
import type { Answer } from './objects.js';

const MAX_KEY_LENGTH = 255;

/** Runs a request once under its key, and from then on replays the answer, even a 400 or a 500. */
export function once(
  account: Account,
  key: string,
  request: string,
  run: () => Answer,
): Answer & { replayed: boolean } {
  if (key.length > MAX_KEY_LENGTH) throw invalidRequest('The idempotency key is too long.');

  const receipt = account.find('receipt', key);
  if (!receipt) return { ...account.put('receipt', { id: key, request, ...run() }), replayed: false };
  if (receipt.request === request) return { ...receipt, replayed: true };
  throw new ApiError(400, {
    type: 'idempotency_error',
    message: `The idempotency key '${key}' was first used with other parameters.`,
  });
}
