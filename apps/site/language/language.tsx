import { createContext, type ReactNode, use, useEffect, useMemo } from 'react';
import { type Chosen, chooseLanguage } from '../../../libs/languages/languages.js';
import { stored } from '../api/stored.js';

const picked = stored<string>('language');
const asked = new URLSearchParams(location.search).get('lang');
if (asked) picked.set(asked);

export const pickLanguage = picked.set;

const LanguageContext = createContext(chooseLanguage(...navigator.languages));

export const useLanguage = (): Chosen => use(LanguageContext);

/** The visitor's pick comes first, then their browser's languages, then the business's. */
export function LanguageProvider({ fallback, children }: { fallback?: string; children: ReactNode }) {
  const wanted = picked.useValue();
  const chosen = useMemo(() => {
    // Someone who picks German in a Swiss browser keeps Swiss numbers.
    const inRegion = navigator.languages.find((tag) => tag.startsWith(`${wanted}-`));
    return chooseLanguage(inRegion, wanted, ...navigator.languages, fallback);
  }, [wanted, fallback]);
  useEffect(() => void (document.documentElement.lang = chosen.locale), [chosen]);
  return <LanguageContext value={chosen}>{children}</LanguageContext>;
}
