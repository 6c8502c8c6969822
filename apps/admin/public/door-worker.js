// Lets the door page load with no network. The page itself puts its files in the cache: see door/storage.ts.
/* global self, caches */
const PATIENCE_MS = 3_000;

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const kept = () => caches.match(pathname, { ignoreVary: true });

  // An asset's name holds a hash of its content, so a kept one is never out of date.
  if (pathname.startsWith('/admin/assets/')) event.respondWith(kept().then((file) => file ?? fetch(request)));
  else if (request.mode === 'navigate') event.respondWith(latestPage(request, kept));
});

async function latestPage(request, kept) {
  const page = await kept();
  if (!page) return fetch(request);
  const latest = await fetch(request.url, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => page);
  return latest.ok ? latest : page;
}
