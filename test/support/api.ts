const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

/**
 * A client for one key. `api.post(path, body, headers)` gives `{status, body, headers}`, and
 * `api.ok.post(…)` gives the body, or throws unless the status is 2xx.
 */
export function client(origin, key) {
  async function send(method, path, body?, headers = {}) {
    const response = await fetch(origin + path, {
      method: method.toUpperCase(),
      redirect: 'manual',
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: isJson ? JSON.parse(text) : text, headers: response.headers };
  }

  async function succeed(method, path, ...rest) {
    const { status, body } = await send(method, path, ...rest);
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Every item of a list, across its pages. */
  async function all(path) {
    const items = [];
    let after;
    do {
      const cursor = after ? `&after=${after}` : '';
      const page = await succeed('get', `${path}${path.includes('?') ? '&' : '?'}limit=1000${cursor}`);
      items.push(...page.items);
      after = page.next;
    } while (after);
    return items;
  }

  const byMethod = (call) =>
    Object.fromEntries(METHODS.map((method) => [method, (...rest) => call(method, ...rest)]));
  return { ...byMethod(send), ok: byMethod(succeed), all, key };
}

/** `[409, 'slot_taken']` for a problem, and `[201]` for a success. */
export const outcome = ({ status, body }) => (status < 400 ? [status] : [status, body.code]);

/** Counts answers, as in `{ 201: 7, slot_taken: 493 }`. */
export function tally(answers) {
  const counts = {};
  for (const answer of answers) {
    const name = outcome(answer).at(-1);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}
