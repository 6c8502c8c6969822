import { useSyncExternalStore } from 'react';
import { isFramed } from '../frame/frame.js';

/** Where the service is, with no slash at the end. This script is always served from `<root>/book/assets/`. */
export const ROOT = import.meta.url.replace(/\/book\/assets\/[^/]*$/, '');

const listeners = new Set<() => void>();
const announce = () => listeners.forEach((listener) => listener());
addEventListener('popstate', announce);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Goes to a path such as `/book/my/cart` without loading the page again. With `replace`, Back skips the page that is left. */
export function navigate(path: string, { replace = false } = {}) {
  const address = new URL(ROOT + path);
  // Back to the page around a widget loads the frame's latest address, which must still say how it looks.
  for (const [name, value] of new URLSearchParams(location.search))
    if (isFramed && (name === 'theme' || name === 'lang')) address.searchParams.set(name, value);
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  announce();
}

const currentPath = () => (location.origin + location.pathname).slice(ROOT.length);

export const usePath = () => useSyncExternalStore(subscribe, currentPath);

export const useSearch = () => new URLSearchParams(useSyncExternalStore(subscribe, () => location.search));

/** Keeps choices in the address, so that a reload, Back or a shared link finds them. An empty value is left out. */
export function setSearch(changes: Record<string, string | number | undefined>) {
  const search = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) search.set(name, String(value));
    else search.delete(name);
  }
  navigate(`${currentPath()}?${search}`.replace(/\?$/, ''), { replace: true });
}
