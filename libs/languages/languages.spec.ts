import { canonicalLocale, chooseLanguage } from './languages.js';

test.each([
  [['de-CH'], 'de', 'de-CH'],
  [['pt_pt'], 'pt', 'pt-PT'],
  [['es-419'], 'es', 'es-419'],
  [['fr'], 'fr', 'fr-FR'],
  [['en-US-u-ca-hebrew'], 'en', 'en-US'],
  [['ja-JP', null, 'no such tag', 'es'], 'es', 'es-ES'],
  [['ja-JP'], 'en', 'en-GB'],
  [[], 'en', 'en-GB'],
])('someone who wants %j gets the messages of %s and the formats of %s', (wanted, language, locale) => {
  expect(chooseLanguage(...wanted)).toEqual({ language, locale });
});

test.each(['', 'German', 'de--CH', '<b>'])('%j is no locale', (tag) => {
  expect(canonicalLocale(tag)).toBeUndefined();
});
