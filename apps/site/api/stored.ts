import { useMemo, useSyncExternalStore } from 'react';

/**
 * A value that outlives a reload. In `localStorage` all tabs share it, and see each other's changes. A browser may
 * withhold its storage, as it does from a frame, and then the value lasts as long as the page.
 */
export function stored<Value>(name: string, place: 'localStorage' | 'sessionStorage' = 'localStorage') {
  const key = `holdfast.${name}`;
  let fallback: string | null = null;

  function read() {
    try {
      return fallback ?? window[place].getItem(key);
    } catch {
      return null;
    }
  }

  function set(value: Value | undefined) {
    const text = value === undefined ? null : JSON.stringify(value);
    try {
      fallback = null;
      if (text) window[place].setItem(key, text);
      else window[place].removeItem(key);
    } catch {
      fallback = text;
    }
    // Browsers tell only the other tabs.
    dispatchEvent(new Event('storage'));
  }

  const parse = (text: string | null) => (text ? (JSON.parse(text) as Value) : undefined);

  function useValue() {
    const text = useSyncExternalStore(subscribe, read);
    return useMemo(() => parse(text), [text]);
  }

  return { get: () => parse(read()), set, useValue };
}

function subscribe(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
