/** A business's own words for a message. They are plain text with placeholders, so nothing in them can fail to send. */
import { z } from 'zod';
import type { Language } from '../../languages/languages.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { type EventOf, nameText } from '../values.js';
import { AUDIENCE, type Kind } from './kinds.js';

export const PLACEHOLDERS = ['name', 'business', 'offering', 'when', 'where', 'reference'] as const;
export type Placeholders = Record<(typeof PLACEHOLDERS)[number], string>;

/** Staff write the whole of an announcement anyway. */
export const REWORDABLE_KINDS = (Object.keys(AUDIENCE) as Kind[]).filter(
  (kind) => AUDIENCE[kind] === 'customer' && kind !== 'announcement',
);

/** With the comma and space that set it apart, which go if it is empty: "Hello, {name}!" becomes "Hello!". */
const PLACEHOLDER = /^\{\w+\},? ?(?![ {])|,? ?\{\w+\}/gm;

export const fillIn = (text: string, values: Placeholders) =>
  text.replace(PLACEHOLDER, (found) => {
    const [before, name, after] = found.split(/[{}]/) as [string, keyof Placeholders, string];
    return values[name] ? before + values[name] + after : '';
  });

function faultIn(text: string) {
  const known = PLACEHOLDERS.map((name) => `{${name}}`);
  const rest = known.reduce((left, each) => left.replaceAll(each, ' '), text);
  if (!/[{}]/.test(rest)) return undefined;
  const unknown = text.match(/\{[^{}\n]{0,40}\}/g)?.find((each) => !known.includes(each));
  const fault = unknown ? `There is no placeholder ${unknown}` : 'A brace is not part of a placeholder';
  return `${fault}. Use ${known.join(', ')}`;
}

const template = (maxLength: number) =>
  nameText(maxLength).superRefine((text, context) => {
    const message = faultIn(text);
    if (message) context.addIssue({ code: 'custom', message });
  });

const line = () =>
  template(200).refine((text) => !/[\p{Control}\u2028\u2029]/u.test(text), 'Must be one line');

export const Rewording = z.strictObject({
  subject: line().optional(),
  heading: line().optional(),
  opening: template(2_000)
    .optional()
    .describe('The greeting and what follows it, before the facts. A blank line begins a paragraph.'),
  closing: template(2_000).optional().describe('After the details of the booking. There is none by default.'),
});
export type Rewording = z.output<typeof Rewording>;

const optional = z.string().optional();

export const REWORDING_EVENTS = {
  MailReworded: z
    .object({
      kind: z.string(),
      language: z.string(),
      wording: z.object({ subject: optional, heading: optional, opening: optional, closing: optional }),
    })
    .describe("The business's own words for a message were replaced. What is absent has the default."),
};

/** A stream for each language. Its state is by kind. */
const Rewordings: StreamType<Partial<Record<string, Rewording>>, EventOf<typeof REWORDING_EVENTS>> = {
  category: 'wording',
  initial: {},
  evolve: (before, { data }) => ({ ...before, [data.kind]: data.wording }),
};

export const rewordingOf = (context: DecisionContext, kind: Kind, language: Language): Rewording =>
  context.read(Rewordings, language)[kind] ?? {};

export function rewordMail(context: DecisionContext, kind: Kind, language: Language, wording: Rewording) {
  const before = rewordingOf(context, kind, language);
  if (Rewording.keyof().options.some((part) => before[part] !== wording[part]))
    context.record(Rewordings, language, { type: 'MailReworded', data: { kind, language, wording } });
}
