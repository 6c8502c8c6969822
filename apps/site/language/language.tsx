import { createContext, type ReactNode, use, useDeferredValue, useEffect, useMemo } from 'react';
import { type Chosen, chooseLanguage } from '../../../libs/languages/languages.js';
import { stored } from '../api/stored.js';
import { setSearch } from '../routing/address.js';

const picked = stored<string>('language');
const asked = new URLSearchParams(location.search).get('lang');
if (asked) picked.set(asked);

export function pickLanguage(language: string) {
  picked.set(language);
  setSearch({ lang: undefined });
}

const customers = stored<string>('customer-locale', 'sessionStorage');

/** A guest link knows its customer's language, which outranks the browser's. */
export const setCustomerLocale = customers.set;

const LanguageContext = createContext(chooseLanguage(picked.get(), ...navigator.languages));

export const useLanguage = (): Chosen => use(LanguageContext);

/** The visitor's pick comes first, then a guest's own language, then their browser's languages, then the business's. */
export function LanguageProvider({ fallback, children }: { fallback?: string; children: ReactNode }) {
  // The page stays as it is until the new words have come.
  const wanted = useDeferredValue(picked.useValue());
  const theirs = customers.useValue();
  const chosen = useMemo(() => {
    // Someone who picks German in a Swiss browser keeps Swiss numbers.
    const inRegion = navigator.languages.find((tag) => tag.startsWith(`${wanted}-`));
    return chooseLanguage(inRegion, wanted, theirs, ...navigator.languages, fallback);
  }, [wanted, theirs, fallback]);
  useEffect(() => void (document.documentElement.lang = chosen.locale), [chosen]);
  return <LanguageContext value={chosen}>{children}</LanguageContext>;
}
