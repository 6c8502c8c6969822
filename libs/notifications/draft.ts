/** From the facts of a message to a letter, in two steps, because links and tickets are made in between. */
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { referenceOf } from '#libs/domain/ids.js';
import type { Kind } from '#libs/domain/mail/kinds.js';
import { fillIn, type Placeholders, type Rewording, rewordingOf } from '#libs/domain/mail/rewording.js';
import { bookingCard, type Card, entryCard, placeOf, referenceCard } from './cards.js';
import { oneLine } from './format.js';
import type { Letter, Letterhead } from './letter.js';
import type { Translator } from './translator.js';
import type { Facts, Wording } from './wording/facts.js';
import { WORDING } from './wording/wording.js';

export interface Draft {
  readonly t: Translator;
  readonly wording: Wording;
  readonly rewording: Rewording;
  /** One for each booking, or else one for the waitlist entry. */
  readonly cards: Card[];
  readonly places: string[];
  /** Of the first card. */
  readonly about: Pick<Placeholders, 'when' | 'where' | 'reference'>;
}

export function draftOf(context: DecisionContext, kind: Kind, facts: Facts, toFormerPayer = false): Draft {
  const { t, bookings, entry } = facts;
  // An occupant is shown their own stay, and nothing of the entry behind it.
  const cards =
    entry && !bookings.length
      ? [entryCard(context, entry, t)]
      : bookings.map((each) => (toFormerPayer ? referenceCard : bookingCard)(context, each, t));
  const places = bookings.map((each) => placeOf(context, each));
  const first = toFormerPayer ? undefined : (bookings[0] ?? entry);
  return {
    t,
    wording: WORDING[kind](facts),
    rewording: rewordingOf(context, kind, t.language),
    cards,
    places,
    about: {
      when: first?.time ? t.interval(first.time, first.timeZone) : '',
      where: first?.time ? oneLine(places[0] ?? '') : '',
      reference: bookings[0] ? referenceOf(bookings[0].id) : '',
    },
  };
}

/** The parts that a business can reword, as they are if it does not. */
export function defaultsOf({ t, wording: { heading, opening } }: Draft, title = '{offering}') {
  return {
    subject: title ? t.say('subject', { heading: heading.replace(/^¿|\s*\?$/g, ''), title }) : heading,
    heading,
    opening: [t.say('greeting', { name: '{name}' }), ...(opening ? [t.say(opening)] : [])].join('\n\n'),
  };
}

function titleOf({ t, cards: [first, ...others] }: Draft) {
  if (!first) return '';
  return others.length ? t.say('subject.several', { title: first.title, count: others.length }) : first.title;
}

export interface Additions {
  readonly business: Letterhead;
  /** The recipient's. */
  readonly name: string;
  /** The wording's quote, decrypted. */
  readonly quote?: string | null;
  /** For each card. */
  readonly urls: string[];
  readonly tickets?: { readonly says?: string; readonly shown: Card['tickets'][] };
}

export function letterOf(draft: Draft, { business, name, quote, urls, tickets }: Additions): Letter {
  const { t, wording, rewording, cards, about } = draft;
  const values = { ...about, name, business: business.name ?? '', offering: titleOf(draft) };
  const defaults = defaultsOf(draft, values.offering);
  const line = (part: 'subject' | 'heading') =>
    fillIn(rewording[part] ?? '', values).trim() || defaults[part];
  const paragraphs = (text = '') =>
    fillIn(text, values)
      .split(/\n\s*\n/)
      .map((each) => each.trim());
  const present = (texts: NonNullable<Wording['says']>) =>
    texts.filter((text): text is string => Boolean(text));
  return {
    t,
    business,
    subject: line('subject'),
    heading: line('heading'),
    paragraphs: present([
      ...paragraphs(rewording.opening ?? defaults.opening),
      ...(wording.says ?? []),
      tickets?.says,
    ]),
    quote,
    cards: cards.map((card, index) => ({
      ...card,
      action: wording.button && urls[index] ? { label: t.say(wording.button), url: urls[index] } : undefined,
      tickets: tickets?.shown[index],
    })),
    closing: present(paragraphs(rewording.closing)),
  };
}
