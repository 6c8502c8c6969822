import pRetry from 'p-retry';

export interface RetryOptions {
  /** How often to try again after a lost connection, 429, 502, 503 or 504. Default: 3. */
  retries?: number;
  /** The first wait, which then doubles, with jitter. Default: 500. */
  retryDelayMs?: number;
}

const TRY_AGAIN = new Set([429, 502, 503, 504]);

export const withRetries =
  ({ retries = 3, retryDelayMs = 500 }: RetryOptions) =>
  (request: Request) =>
    pRetry(
      async (attempt) => {
        const response = await fetch(request.clone()).catch((cause: unknown) => {
          throw new Error('Holdfast could not be reached.', { cause });
        });
        if (attempt > retries || !TRY_AGAIN.has(response.status)) return response;
        await response.body?.cancel();
        throw new Error(`Holdfast answered with status ${response.status}.`);
      },
      { retries, minTimeout: retryDelayMs, randomize: true, signal: request.signal },
    );
