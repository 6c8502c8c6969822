/** One message, before it is laid out, and as plain text. */
import { picturePath } from '#libs/domain/site/picture-id.js';
import type { Business } from '#libs/domain/site/business.js';
import type { Card } from './cards.js';
import { linesOf } from './format.js';
import type { Translator } from './translator.js';

export interface Letterhead extends Business {
  readonly logoUrl?: string;
}

/** The logo is loaded from this service. Without an address at which customers reach that, it is left out. */
export const letterheadOf = (business: Business = {}, origin?: string): Letterhead => ({
  ...business,
  logoUrl: business.logo && origin !== undefined ? origin + picturePath(business.logo) : undefined,
});

export interface Letter {
  readonly t: Translator;
  readonly business: Letterhead;
  readonly subject: string;
  readonly heading: string;
  /** Each may have several lines. */
  readonly paragraphs: string[];
  readonly quote?: string | null;
  /** A code to type in, shown large. */
  readonly code?: string;
  readonly cards: Card[];
  readonly closing: string[];
}

/** The business's legal pages. */
export const linksOf = ({ t, business: { termsUrl, privacyUrl } }: Pick<Letter, 't' | 'business'>) => [
  ...(termsUrl ? [{ label: t.say('footer.terms'), url: termsUrl }] : []),
  ...(privacyUrl ? [{ label: t.say('footer.privacy'), url: privacyUrl }] : []),
];

export function textOf(letter: Letter) {
  const { t, business, heading, paragraphs, quote, code, cards, closing } = letter;
  const row = (label: string, value: string) => t.say('row', { label, value });
  const footer = [
    ...[business.name, business.address, business.phone, business.email].flatMap((part) =>
      part ? linesOf(part).filter(Boolean) : [],
    ),
    ...linksOf(letter).map(({ label, url }) => row(label, url)),
  ];
  const blocks = [
    [heading],
    ...paragraphs.map(linesOf),
    ...(quote ? [linesOf(quote).map((line) => `> ${line}`)] : []),
    ...(code ? [[code]] : []),
    ...cards.map(({ title, rows, action, tickets = [] }) => [
      title,
      ...rows.map(([label, value]) => `  ${row(label, value)}`),
      ...(action ? [`  ${row(action.label, action.url)}`] : []),
      ...tickets.map(({ label, code }) => `  ${row(label, code)}`),
    ]),
    ...closing.map(linesOf),
    ...(footer.length ? [['-- ', ...footer]] : []),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
