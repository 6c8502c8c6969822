/** How the business presents itself to its customers: on the site, in mail and on tickets. */
import validator from 'validator';
import { z } from 'zod';
import { LANGUAGE_CODES } from '../../languages/languages.js';
import { Email } from '../customer/email.js';
import { nameText, text } from '../values.js';
import { PictureId } from './picture-id.js';

/** Other schemes are refused, because a `javascript:` link would run in the customer's browser. */
const WebAddress = text(1_000).refine(
  (address) =>
    validator.isURL(address, {
      protocols: ['http', 'https'],
      require_protocol: true,
      require_tld: false,
      disallow_auth: true,
    }) && /^https?:\/\//i.test(address),
  'Must be a web address that begins with https:// or http://',
);

const line = (maxLength: number) =>
  nameText(maxLength).refine((value) => !/\p{Control}/u.test(value), 'Must be one line');

export const Business = z.strictObject({
  name: line(100).optional(),
  logo: PictureId.optional(),
  colour: z
    .string()
    .regex(/^#[\da-fA-F]{6}$/, 'Use a colour such as #1c7ed6')
    .optional(),
  email: Email.optional().describe('Where customers can write. It is public.'),
  phone: line(40).optional(),
  address: nameText(300).optional().describe('The postal address. It may have several lines.'),
  termsUrl: WebAddress.optional(),
  privacyUrl: WebAddress.optional(),
  language: z
    .enum(LANGUAGE_CODES)
    .optional()
    .describe('That of its own texts, and for customers whose language is not known. Absent: `en`.'),
});

const optional = z.string().optional();

export const StoredBusiness = z.object({
  name: optional,
  logo: optional,
  colour: optional,
  email: optional,
  phone: optional,
  address: optional,
  termsUrl: optional,
  privacyUrl: optional,
  language: optional,
});
export type Business = z.output<typeof StoredBusiness>;
