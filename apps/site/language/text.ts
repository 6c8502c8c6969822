import { useSuspenseQuery } from '@tanstack/react-query';
import { IntlMessageFormat } from 'intl-messageformat';
import type english from '../../../libs/languages/messages/en/site.json';
import { useLanguage } from './language.js';

/** The build has parsed those that have arguments. */
type Messages = Record<string, ConstructorParameters<typeof IntlMessageFormat>[0]>;
type Values = Record<string, string | number>;

export interface Text<Key> {
  (key: Key, values?: Values): string;
  has: (key: string) => key is Key & string;
}

function textIn<Key extends string>(messages: Messages, locale: string): Text<Key> {
  const formats = new Map<Key, IntlMessageFormat>();
  function text(key: Key, values?: Values) {
    const message = messages[key]!;
    if (typeof message === 'string') return message;
    if (!formats.has(key)) formats.set(key, new IntlMessageFormat(message, locale));
    return formats.get(key)!.format(values) as string;
  }
  return Object.assign(text, { has: (key: string): key is Key => key in messages });
}

/** Makes the hook for one message file, given its copy in each language. Only the visitor's copy is fetched. */
export function textHook<Key extends string>(files: Record<string, () => Promise<unknown>>) {
  return function useText() {
    const { language, locale } = useLanguage();
    const [path, load] = Object.entries(files).find(([each]) => each.includes(`/${language}/`))!;
    return useSuspenseQuery({
      queryKey: ['messages', path, locale],
      queryFn: async () => textIn<Key>((await load()) as Messages, locale),
      staleTime: 'static',
    }).data;
  };
}

export type SiteKey = keyof typeof english;

export const useText = textHook<SiteKey>(
  import.meta.glob('../../../libs/languages/messages/*/site.json', { import: 'default' }),
);
