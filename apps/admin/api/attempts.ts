import { nanoid } from 'nanoid';
import type { Holdfast } from '../../../libs/client/index.js';
import { api, hasStatus, isRefusal } from './client.js';

/** `isRepeat`: an earlier attempt got no answer, so what it asked for may be done already. */
export type Send<Body, Result> = (body: Body, api: Holdfast, isRepeat: boolean) => Promise<Result>;

interface Init {
  headers?: Record<string, string>;
  params?: object;
  body?: unknown;
}

/**
 * The attempts to send one form. They share their idempotency keys, so however often it is sent, it is done once.
 * The service stores no refusal, so a form that was refused can be corrected and sent under the same keys.
 */
export class Attempts<Body> {
  private readonly id = nanoid();
  private readonly unanswered: Body[] = [];
  private readonly replacements = new Map<string, { content: string; count: number }>();

  /** `wasEarlier`: the form was changed after an attempt whose answer was lost, and that attempt had gone through. */
  async send<Result>(body: Body, send: Send<Body, Result>): Promise<{ result: Result; wasEarlier: boolean }> {
    let failure: unknown;
    for (const [index, each] of [body, ...this.unanswered].entries()) {
      try {
        return { result: await send(each, this.client(), this.unanswered.length > 0), wasEarlier: index > 0 };
      } catch (error) {
        if (!index && !isRefusal(error)) this.unanswered.unshift(body);
        // 422: the key has been used for another body. Repeating that body fetches its answer.
        if (!hasStatus(error, 422)) throw error;
        failure = error;
      }
    }
    throw failure;
  }

  /** A form may make several requests. Each is known by its route, and by how often the attempt has used that route. */
  private client(): Holdfast {
    const used: string[] = [];
    const keyed =
      (method: 'POST' | 'PUT' | 'PATCH' | 'DELETE') =>
      (path: string, init: Init = {}) => {
        const route = `${method} ${path}`;
        const step = `${route} ${used.filter((each) => each === route).length}`;
        used.push(route);
        const replaces = (method === 'PUT' || method === 'PATCH') && !init.headers?.['if-none-match'];
        const key = `${this.id} ${step} ${replaces ? this.revisionOf(step, init) : 0}`;
        const request = api[method] as (path: string, init: Init) => unknown;
        return request(path, { ...init, headers: { ...init.headers, 'idempotency-key': key } });
      };
    const writes = { POST: keyed('POST'), PUT: keyed('PUT'), PATCH: keyed('PATCH'), DELETE: keyed('DELETE') };
    return { ...api, ...writes } as Holdfast;
  }

  /** Replacing something twice leaves one of it, so a corrected replacement is simply a new request. */
  private revisionOf(step: string, init: Init) {
    const content = JSON.stringify(init);
    const last = this.replacements.get(step) ?? { content, count: 0 };
    const count = last.count + Number(last.content !== content);
    this.replacements.set(step, { content, count });
    return count;
  }
}
