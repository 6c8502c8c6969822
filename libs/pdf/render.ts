/** Makes PDFs in a thread of their own, so that no request waits for one. It starts on first use, and ends when idle. */
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';

/** Plain data only, because it is copied to the thread. */
export type PdfDocument = TDocumentDefinitions;

const MAX_WAITING = 50;
const IDLE_MS = 60_000;
const PATIENCE_MS = 120_000;
const HEAP_MB = 512;

const queue = new PQueue({ concurrency: 1 });
const underWay = new Map<string, Promise<Buffer>>();
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

function stop() {
  void worker?.terminate();
  worker = undefined;
}

async function render(document: PdfDocument) {
  clearTimeout(idle);
  worker ??= new Worker(new URL('./pdf-worker.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  worker.postMessage(document);
  try {
    const [bytes] = (await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) })) as [
      Uint8Array,
    ];
    worker.unref();
    idle = setTimeout(stop, IDLE_MS).unref();
    return Buffer.from(bytes);
  } catch (error) {
    stop();
    throw error;
  }
}

/**
 * Short documents go first, and those who ask for the same one at once share it. So whoever keeps asking for a long
 * one takes up one place in the queue.
 */
export async function renderPdf(document: PdfDocument): Promise<Buffer> {
  const json = JSON.stringify(document);
  const digest = hash('sha256', json);
  const same = underWay.get(digest);
  if (same) return same;
  if (queue.size >= MAX_WAITING) throw new Overloaded('Too many PDFs are waiting to be made.');
  const made = queue.add(() => render(document), { priority: -json.length });
  underWay.set(digest, made);
  return made.finally(() => underWay.delete(digest));
}
