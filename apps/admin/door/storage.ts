/** What the phone keeps for when it has no network. A browser gives `caches` only to a page that came over HTTPS. */
import { DAY } from '../ui/time.js';
import { door, type List, type Notes, update } from './state.js';

const NOTES = 'holdfast-door';
const LIST_CACHE = 'door-list';
const LIST_KEY = '/admin/door/list';
const PAGE_CACHE = 'door-page';

/** A list covers 24 hours, and has people's names. */
const LIST_LASTS_MS = DAY;

const readNotes = () => update(JSON.parse(localStorage.getItem(NOTES) ?? '{}') as Partial<Notes>);

export async function restore() {
  readNotes();
  // Otherwise a second tab would write over the scans of the first.
  addEventListener('storage', readNotes);
  if (!isSecureContext) return;
  const list = (await (await caches.match(LIST_KEY))?.json()) as List | undefined;
  if (list && Date.now() < list.readAt + LIST_LASTS_MS) update({ list });
  else await saveList(undefined);
}

export function note(changes: Partial<Notes>) {
  update(changes);
  const { steps, reports, counts, offeringId } = door.get();
  localStorage.setItem(NOTES, JSON.stringify({ steps, reports, counts, offeringId } satisfies Notes));
}

/** It can be too large for `localStorage`. */
export async function saveList(list: List | undefined) {
  update({ list });
  if (!isSecureContext) return;
  if (list) await (await caches.open(LIST_CACHE)).put(LIST_KEY, new Response(JSON.stringify(list)));
  else await caches.delete(LIST_CACHE);
}

/** Keeps this page's files for `door-worker.js` to answer with, and drops those of earlier releases. */
export async function keepPage(loadedLater: string[]) {
  if (!isSecureContext) return;
  const linked = [...document.querySelectorAll('script[src], link[href^="/"]')].map(
    (element) => element.getAttribute('src') ?? element.getAttribute('href')!,
  );
  const files = [...new Set([location.pathname, ...linked, ...loadedLater])];
  const cache = await caches.open(PAGE_CACHE);
  await cache.addAll(files);
  for (const old of await cache.keys())
    if (!files.includes(new URL(old.url).pathname)) await cache.delete(old);
  await navigator.serviceWorker.register('/admin/door-worker.js', { scope: '/admin/door' });
}
