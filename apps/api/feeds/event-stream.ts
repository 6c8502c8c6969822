import type { Writable } from 'node:stream';

const KEEP_ALIVE_MS = 15_000;
const STALL_LIMIT_MS = 30_000;

/** The bytes are made once, however many streams send them. */
export const messageOf = (event: string, data: unknown) =>
  Buffer.from(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);

/** Server-sent events in which only the latest matters, so a slow reader skips states and is never queued for. */
export class EventStream {
  private sent?: Buffer;
  private wroteAt = 0;

  constructor(private readonly out: Writable) {}

  /** Called again and again with the current state. It sends that state once, when the reader can take it. */
  show(message: Buffer, now: number) {
    if (!this.out.writable) return;
    const quietMs = now - this.wroteAt;
    if (this.out.writableNeedDrain) {
      if (quietMs >= STALL_LIMIT_MS) this.out.destroy();
      return;
    }
    const isNews = message !== this.sent && !this.sent?.equals(message);
    this.sent = message;
    if (!isNews && quietMs < KEEP_ALIVE_MS) return;
    this.out.write(isNews ? message : ':\n\n');
    this.wroteAt = now;
  }

  end(reason: string) {
    if (this.out.writableNeedDrain) this.out.destroy();
    else if (this.out.writable) this.out.end(messageOf('end', { reason }));
  }
}
