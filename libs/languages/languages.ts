/**
 * The languages that customers can be addressed in, for the service and the browser alike. It imports nothing.
 * Each has a folder under `messages/`, named by its code.
 */
export const LANGUAGES = {
  en: { name: 'English', englishName: 'English', locale: 'en-GB' },
  de: { name: 'Deutsch', englishName: 'German', locale: 'de-DE' },
  es: { name: 'Español', englishName: 'Spanish', locale: 'es-ES' },
  fr: { name: 'Français', englishName: 'French', locale: 'fr-FR' },
  pt: { name: 'Português', englishName: 'Portuguese', locale: 'pt-BR' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as [Language, ...Language[]];

/** The standard spelling of a BCP 47 tag, such as `de-CH` for `de_ch`, without extensions. Undefined if it is no tag. */
export function canonicalLocale(tag: string) {
  try {
    const { baseName, language } = new Intl.Locale(tag.replaceAll('_', '-'));
    return /^[a-z]{2,3}$/.test(language) ? baseName : undefined;
  } catch {
    return undefined;
  }
}

export interface Chosen {
  /** Whose messages to use. */
  readonly language: Language;
  /** For `Intl`: how to write dates, numbers and money. It always has a region. */
  readonly locale: string;
}

/**
 * The first of the wanted locales whose language there are messages for, or else English. Its region is kept, so
 * `de-CH` gets German words and Swiss numbers. Pass the customer's wishes first and the business's language last.
 */
export function chooseLanguage(...wanted: (string | null | undefined)[]): Chosen {
  for (const tag of wanted) {
    const canonical = tag && canonicalLocale(tag);
    if (!canonical) continue;
    const { language: code, region } = new Intl.Locale(canonical);
    const language = LANGUAGE_CODES.find((each) => each === code);
    if (language) return { language, locale: region ? `${language}-${region}` : LANGUAGES[language].locale };
  }
  return { language: 'en', locale: LANGUAGES.en.locale };
}
