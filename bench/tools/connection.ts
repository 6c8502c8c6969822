import { Client } from 'undici';

export interface Request {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Answer {
  status: number;
  text: string;
}

/** One keep-alive HTTP connection, used with one API key. */
export class Connection {
  private readonly client: Client;
  private readonly headers: Record<string, string>;

  constructor(origin: string, key: string) {
    this.client = new Client(origin, { headersTimeout: 0, bodyTimeout: 0 });
    this.headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  }

  /** Uses undici's lowest level, which makes no streams and parses no headers: the load shares its cores with what it measures. */
  send({ method, path, body, headers }: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      let status = 0;
      const chunks: Buffer[] = [];
      this.client.dispatch(
        {
          method,
          path,
          body: JSON.stringify(body),
          headers: headers ? { ...this.headers, ...headers } : this.headers,
        },
        {
          onConnect() {},
          onHeaders: (statusCode) => Boolean((status = statusCode)),
          onData: (chunk) => Boolean(chunks.push(chunk)),
          onComplete: () => resolve({ status, text: Buffer.concat(chunks).toString() }),
          onError: reject,
        },
      );
    });
  }

  /** The answer's text. Any other status fails the benchmark. */
  async expect(status: number, request: Request): Promise<string> {
    const answer = await this.send(request);
    if (answer.status === status) return answer.text;
    throw new Error(`${request.method} ${request.path} gave ${answer.status}, not ${status}: ${answer.text}`);
  }

  close(): Promise<void> {
    return this.client.destroy();
  }
}
