import { z } from 'zod';
import { canonicalLocale } from '#libs/languages/languages.js';

/** Any language is accepted, so that a browser's own tag can be passed on as it is. */
export const Locale = z
  .string()
  .max(35)
  .refine(canonicalLocale, 'Must be a language tag, such as de or pt-BR')
  .overwrite((tag) => canonicalLocale(tag) ?? tag);
