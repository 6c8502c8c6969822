/** Makes PDFs in a thread of their own, so that no request waits for one. It starts on first use, and ends when idle. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';

/** Plain data only, because it is copied to the thread. */
export type PdfDocument = TDocumentDefinitions;

const MAX_WAITING = 50;
const IDLE_MS = 60_000;

const queue = new PQueue({ concurrency: 1 });
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

function stop() {
  void worker?.terminate();
  worker = undefined;
}

async function render(document: PdfDocument) {
  clearTimeout(idle);
  worker ??= new Worker(new URL('./pdf-worker.js', import.meta.url));
  worker.postMessage(document);
  try {
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    worker.unref();
    idle = setTimeout(stop, IDLE_MS).unref();
    return Buffer.from(bytes);
  } catch (error) {
    stop();
    throw error;
  }
}

export async function renderPdf(document: PdfDocument): Promise<Buffer> {
  if (queue.size >= MAX_WAITING) throw new Overloaded('Too many PDFs are waiting to be made.');
  return queue.add(() => render(document));
}
