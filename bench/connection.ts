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
    this.client = new Client(origin);
    this.headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  }

  /** Uses undici's lowest level, which makes no streams: the load shares its cores with what it measures. */
  send({ method, path, body, headers }: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      let status = 0;
      const chunks: Buffer[] = [];
      this.client.dispatch(
        { method, path, body: JSON.stringify(body), headers: { ...this.headers, ...headers } },
        {
          onRequestStart() {},
          onResponseStart: (_, statusCode) => (status = statusCode),
          onResponseData: (_, chunk) => chunks.push(chunk),
          onResponseEnd: () => resolve({ status, text: Buffer.concat(chunks).toString() }),
          onResponseError: (_, error) => reject(error),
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
