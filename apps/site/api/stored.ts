import { useMemo, useSyncExternalStore } from 'react';
import { isFramed } from '../frame/frame.js';

/**
 * A value that outlives a reload. In `localStorage` all tabs share it, and see each other's changes. In a frame, or if
 * the browser withholds its storage, the value lasts as long as the page.
 */
export function stored<Value>(name: string, place: 'localStorage' | 'sessionStorage' = 'localStorage') {
  const key = `holdfast.${name}`;
  let fallback: string | null = null;

  function storage() {
    if (isFramed) throw new Error('Nothing is stored in a frame.');
    return window[place];
  }

  function read() {
    try {
      return fallback ?? storage().getItem(key);
    } catch {
      return null;
    }
  }

  function set(value: Value | undefined) {
    const text = value === undefined ? null : JSON.stringify(value);
    try {
      fallback = null;
      if (text) storage().setItem(key, text);
      else storage().removeItem(key);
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
