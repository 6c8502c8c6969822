/** Where an offering is sold, and what customers read about it. None of it is copied into a booking. */
import { z } from 'zod';
import { LANGUAGE_CODES } from '../../languages/languages.js';
import { firstRepeated, Id, nameText } from '../values.js';
import { PictureId } from './picture-id.js';

const Channel = z.enum(['site', 'octo']);

const Description = nameText(5_000).describe('Plain text. A blank line begins a paragraph.');

const wordsBy = (key: z.ZodString, maxLength: number, maxKeys: number) =>
  z
    .record(key, nameText(maxLength))
    .refine((all) => Object.keys(all).length <= maxKeys, `Must have at most ${maxKeys} entries`)
    .meta({ maxProperties: maxKeys })
    .optional();

const Translation = z.strictObject({
  name: nameText(200).optional(),
  description: Description.optional(),
  ticketTypes: wordsBy(Id, 200, 50).describe('Their names, by id.'),
  addOns: wordsBy(Id, 200, 50).describe('Their names, by id.'),
  questions: wordsBy(Id, 500, 20).describe('Their labels, by id.'),
  choices: wordsBy(nameText(100), 100, 600).describe("The questions' choices, by their original wording."),
  rates: wordsBy(nameText(100), 100, 200).describe(
    "The names of the price's rules, by their original wording.",
  ),
});

export const Presentation = z.object({
  channels: z
    .array(Channel)
    .max(Channel.options.length)
    .refine((channels) => !firstRepeated(channels), 'A channel is listed twice')
    .optional()
    .describe('Where it is published: `site` is the booking site, `octo` is resellers. Absent: nowhere.'),
  description: Description.optional(),
  pictures: z
    .array(
      z.strictObject({
        id: PictureId,
        alt: nameText(200).optional().describe('What it shows, for those who cannot see it.'),
      }),
    )
    .max(8)
    .refine((pictures) => !firstRepeated(pictures.map(({ id }) => id)), 'A picture is listed twice')
    .optional()
    .describe('The first is its cover.'),
  translations: z
    .partialRecord(z.enum(LANGUAGE_CODES), Translation)
    .meta({ maxProperties: LANGUAGE_CODES.length })
    .optional()
    .describe('By language. Whatever is not translated is shown as it was written.'),
  payAtDesk: z.boolean().optional().describe('A visitor of the site may book now and pay on arrival.'),
});

const words = z.record(z.string(), z.string()).optional();

export const StoredPresentation = z.object({
  channels: z.array(Channel).optional(),
  description: z.string().optional(),
  pictures: z.array(z.object({ id: z.string(), alt: z.string().optional() })).optional(),
  translations: z
    .record(
      z.string(),
      z.object({
        name: z.string().optional(),
        description: z.string().optional(),
        ticketTypes: words,
        addOns: words,
        questions: words,
        choices: words,
        rates: words,
      }),
    )
    .optional(),
  payAtDesk: z.boolean().optional(),
});
type Presentation = z.output<typeof StoredPresentation>;

interface Saleable extends Pick<Presentation, 'channels'> {
  readonly active: boolean;
  readonly archived?: boolean;
  readonly walkInOnly?: boolean;
}

/** Whether people without a key may see it and book it. */
export const isOnSite = ({ channels, active, archived, walkInOnly }: Saleable) =>
  !!channels?.includes('site') && active && !archived && !walkInOnly;

/**
 * An offering's words for someone with this language or locale, such as `de` or `de-CH`. Each falls back to the original.
 * The functions take the offering's own ticket types, add-ons and questions, or a booking's copies of them.
 */
export function wordsOf(
  offering: Pick<Presentation, 'description' | 'translations'> & { name: string },
  locale: string | null | undefined,
) {
  const translation = own(offering.translations, locale?.split('-')[0] ?? '') ?? {};
  return {
    name: translation.name ?? offering.name,
    description: translation.description ?? offering.description,
    ticketType: ({ id, name }: Named) => own(translation.ticketTypes, id) ?? name,
    addOn: ({ id, name }: Named) => own(translation.addOns, id) ?? name,
    question: ({ id, label }: { id: string; label: string }) => own(translation.questions, id) ?? label,
    /** Only for showing: an answer is always given in the original wording. */
    choice: (choice: string) => own(translation.choices, choice) ?? choice,
    rate: (name: string) => own(translation.rates, name) ?? name,
  };
}

interface Named {
  readonly id: string;
  readonly name: string;
}

/** A key may be any word, even "constructor". */
const own = <Value>(record: Record<string, Value> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;
