import type { Writable } from 'node:stream';

const KEEP_ALIVE_MS = 15_000;
const STALL_LIMIT_MS = 30_000;

/** The bytes are made once, however many streams send them. */
export const messageOf = (event: string, data: unknown) =>
  Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);

/** Server-sent events in which only the latest matters, so a slow reader skips states and is never queued for. */
export class EventStream {
  private readonly sent: Buffer[] = [];
  private wroteAt = 0;

  constructor(private readonly out: Writable) {}

  /** Called again and again with the current state of each topic. It sends each state once, when the reader can take it. */
  show(messages: (Buffer | undefined)[], now: number) {
    if (!this.out.writable) return;
    const quietMs = now - this.wroteAt;
    if (this.out.writableNeedDrain) {
      if (quietMs >= STALL_LIMIT_MS) this.out.destroy();
      return;
    }
    const news = messages.flatMap((message, index) => {
      const before = this.sent[index];
      if (!message || message === before) return [];
      this.sent[index] = message;
      return before?.equals(message) ? [] : message;
    });
    if (!news.length && quietMs < KEEP_ALIVE_MS) return;
    for (const message of news.length ? news : [':\n\n']) this.out.write(message);
    this.wroteAt = now;
  }

  end(reason: string) {
    if (this.out.writableNeedDrain) this.out.destroy();
    else if (this.out.writable) this.out.end(messageOf('end', { reason }));
  }
}
