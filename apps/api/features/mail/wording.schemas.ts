import { z } from 'zod';
import { PLACEHOLDERS, REWORDABLE_KINDS, Rewording } from '#libs/domain/mail/rewording.js';
import { LANGUAGE_CODES } from '#libs/languages/languages.js';
import { editable } from '../../platform/http/editing.js';

export const WordingKind = z.enum(REWORDABLE_KINDS);
export const WordingLanguage = z.enum(LANGUAGE_CODES);

const Which = z.object({ kind: WordingKind, language: WordingLanguage });
export type Which = z.output<typeof Which>;

const own = z.string().optional();

export const WordingView = Which.extend({
  subject: own,
  heading: own,
  opening: own,
  closing: own,
  defaults: z
    .object({ subject: z.string(), heading: z.string(), opening: z.string() })
    .describe('What is sent in place of a part that the business has not reworded.'),
  placeholders: z.array(z.enum(PLACEHOLDERS)).describe('Each is written in braces, as `{name}`.'),
}).meta({ id: 'MailWording' });
export type WordingView = z.output<typeof WordingView>;

export const WordingEdit = editable('wording', Rewording, {
  fixed: { kind: 'Is set by the address', language: 'Is set by the address' },
  derived: ['defaults', 'placeholders'],
});

export const WordingList = z.object({
  items: z.array(
    z.object({
      kind: WordingKind,
      rewordedIn: z.array(WordingLanguage).describe('The languages that have own words.'),
    }),
  ),
  next: z.null(),
});
export type WordingList = z.output<typeof WordingList>;

export const MailPreview = z
  .object({ subject: z.string(), text: z.string(), html: z.string() })
  .meta({ id: 'MailPreview' });
export type MailPreview = z.output<typeof MailPreview>;
