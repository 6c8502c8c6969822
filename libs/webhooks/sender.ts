import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { Agent, request } from 'undici';
import { type AddressPolicy, guardedLookup, objectionToHost } from './address-guard.js';

export const SEND_TIMEOUT_MS = 15_000;

/** The receiver wants no more messages. */
export const GONE = 410;

export interface Target {
  readonly url: string;
  readonly secret: string;
}

/** Never holds the receiver's body, which could be anything, personal data included. */
export interface Outcome {
  readonly responseStatus: number | null;
  readonly error: string | null;
  /** How long the receiver has asked us to wait. */
  readonly retryAfterMs?: number;
}

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** Makes one signed attempt. It follows no redirect, so it reaches no address but the one that it checked. */
export class Sender {
  private readonly agent: Agent;

  constructor(
    private readonly allows: AddressPolicy,
    private readonly timeoutMs = SEND_TIMEOUT_MS,
  ) {
    this.agent = new Agent({ connect: { lookup: guardedLookup(allows), timeout: timeoutMs } });
  }

  /** What is known to be wrong with an address before any name is resolved. */
  objectionTo(url: string) {
    return objectionToHost(new URL(url), this.allows);
  }

  async send({ url, secret }: Target, { id, body }: { id: string; body: string }): Promise<Outcome> {
    const objection = this.objectionTo(url);
    if (objection) return { responseStatus: null, error: objection };

    // Real time even in a sandbox, because the receiver checks it against its own clock.
    const sentAt = new Date();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Holdfast',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1_000)),
      'webhook-signature': new Webhook(secret).sign(id, sentAt, body),
    };
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      const answer = await request(url, { method: 'POST', dispatcher: this.agent, headers, body, signal });
      // The status is the whole answer. Reading a short body only lets the connection be used again.
      await answer.body.dump().catch(() => {});
      const retryAfterMs = waitIn(String(answer.headers['retry-after']));
      return { responseStatus: answer.statusCode, error: faultIn(answer.statusCode), retryAfterMs };
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      const reason = signal.aborted
        ? `No answer within ${this.timeoutMs / 1_000} s`
        : message || String(code);
      return { responseStatus: null, error: reason.slice(0, 300) };
    }
  }

  /** Attempts that are under way fail at once. */
  close() {
    return this.agent.destroy(new Error('The service was shutting down'));
  }
}

function faultIn(status: number) {
  if (status < 300) return null;
  return status < 400 ? 'Redirects are not followed' : `The receiver answered ${status}`;
}

/** `Retry-After` is a number of seconds or an HTTP date. */
function waitIn(retryAfter: string) {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1_000 : Date.parse(retryAfter) - Date.now();
  return ms > 0 ? ms : undefined;
}
