import { LANGUAGE_CODES } from '../../../libs/languages/languages.js';
import { SelectField } from './fields.js';
import { useField } from './form-state.js';

const NAMES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

/** Regions that write dates or money differently from the plain language. The API accepts any. */
const REGIONAL = 'en-AU en-CA en-US de-AT de-CH es-AR es-MX fr-BE fr-CA fr-CH pt-PT'.split(' ');

export const localeName = (locale: string) => NAMES.of(locale) ?? locale;

export function LocaleField() {
  const { value } = useField<string>('locale');
  const data = [...new Set([...LANGUAGE_CODES, ...REGIONAL, ...(value ? [value] : [])])]
    .map((locale) => ({ value: locale, label: localeName(locale) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <SelectField name="locale" label="Language" placeholder="That of the business" data={data} clearable />
  );
}
