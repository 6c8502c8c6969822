import { REWORDABLE_KINDS, Rewording } from '#libs/domain/mail/rewording.js';
import { shownLines } from '#libs/domain/pricing/shown-lines.js';
import { HOUR } from '#libs/domain/time.js';
import { LANGUAGE_CODES } from '#libs/languages/languages.js';
import { MAIL_MESSAGES } from '#libs/languages/mail-messages.js';
import { defaultsOf, letterOf } from './draft.js';
import { contentOf } from './mail-content.js';
import { translatedLines } from './price-lines.js';
import { sampleDraft } from './sample.js';
import { translatorFor } from './translator.js';

const LINK = 'https://book.example.com/guest/abc';

const draft = (kind, language) =>
  sampleDraft(kind, translatorFor(language), 'Europe/Berlin', Date.UTC(2030, 0, 1));

const mail = (kind, language, { rewording = {}, ...additions } = {}) =>
  contentOf(
    letterOf(
      { ...draft(kind, language), rewording },
      { business: {}, name: 'Ann', urls: [LINK], ...additions },
    ),
  );

describe.each(LANGUAGE_CODES)('in %s', (language) => {
  const english = Object.entries(MAIL_MESSAGES.en)
    .filter(([id, message]) => message !== MAIL_MESSAGES[language][id])
    .flatMap(([, message]) => message.split(/[{}]/).filter((part) => /\w+ \w+ \w+/.test(part)));

  it('every kind of message is whole, and has no English left in it', () => {
    for (const kind of REWORDABLE_KINDS) {
      const { subject, text, html } = mail(kind, language);
      expect(subject + text + html).not.toMatch(/undefined|NaN|\[object|\bfalse\b|[{}]/);
      expect(html).toContain(`<html lang="${language}">`);
      expect(english.filter((part) => (subject + text).includes(part))).toEqual([]);
    }
  });

  it('the default wording can be saved as it is shown, and then sends the same message', () => {
    for (const kind of REWORDABLE_KINDS) {
      const rewording = Rewording.parse(defaultsOf(draft(kind, language)));
      expect(mail(kind, language, { rewording })).toEqual(mail(kind, language));
    }
  });

  it('no rewording drops an amount, a time, the reference, the link or a ticket', () => {
    const rewording = { subject: 'x', heading: 'x', opening: 'x', closing: 'x' };
    const tickets = { shown: [[{ label: 'Ticket', code: 'CODE123', cid: 'ticket' }]] };
    const linesWithFacts = ({ text }) => text.split('\n').filter((line) => /\d|https/.test(line));
    for (const kind of REWORDABLE_KINDS) {
      const usual = linesWithFacts(mail(kind, language, { tickets }));
      expect(usual.length).toBeGreaterThan(2);
      expect(linesWithFacts(mail(kind, language, { rewording, tickets }))).toEqual(usual);
    }
  });
});

describe('a rewording', () => {
  it('has its placeholders filled in once, and its other signs kept', () => {
    const opening =
      "Hi {name}! L'{offering}' costs $& <b>less</b>.\r\nSee you.\r\n\r\n{reference} in {where}, {when}";
    const { text, html } = mail('confirmed', 'en', { rewording: { opening }, name: '{business} $1' });
    expect(text).toContain(
      "Hi {business} $1! L'Example offering' costs $& <b>less</b>.\nSee you.\n\nSAMP-1E00-0000-1",
    );
    expect(text).toContain('in Room 1, Tue 8 January 2030, 18:00–20:00 (Europe/Berlin)');
    expect(html).not.toContain('<b>less');
  });

  it('leaves no gap or empty subject where a value is missing', () => {
    const rewording = { subject: '{business}', opening: 'Hello, {name}!' };
    const { subject, text } = mail('confirmed', 'en', { rewording, name: '' });
    expect([subject, text.split('\n')[2]]).toEqual(['Booking confirmed: Example offering', 'Hello!']);
  });

  it.each([
    ['Ann', 'Ann, see you in Room 1'],
    ['', 'see you in Room 1'],
  ])('can begin with the name %j', (name, subject) => {
    const rewording = { subject: '{name}, see you in {where}' };
    expect(mail('confirmed', 'en', { rewording, name }).subject).toBe(subject);
  });

  it.each([
    [{ opening: 'Hello {nmae}' }, 'There is no placeholder {nmae}. Use {name}, '],
    [{ opening: '{constructor}' }, 'There is no placeholder {constructor}'],
    [{ closing: 'Hello {name' }, 'A brace is not part of a placeholder'],
    [{ heading: '{{name}}' }, 'A brace is not part of a placeholder'],
    [{ subject: 'Hi\r\nBcc: a@example.com' }, 'Must be one line'],
  ])('%j is refused', (rewording, message) => {
    expect(Rewording.safeParse(rewording).error.issues[0].message).toContain(message);
  });
});

test.each([
  ['#ffe066', '#000'],
  ['#1c3f94', '#fff'],
])('a button in %s has its text in %s', (colour, text) => {
  expect(mail('confirmed', 'en', { business: { colour } }).html).toContain(
    `background:${colour};color:${text}`,
  );
});

describe('price lines', () => {
  const tax = { percent: 7.7, included: false };
  const lines = [
    { kind: 'rate', name: 'Room', amount: 1, per: 'night', from: 0, to: 3, rate: 'Summer' },
    {
      kind: 'rate',
      id: 'child',
      name: 'Child',
      amount: 1,
      quantity: 2,
      per: 'hour',
      from: 0,
      to: 1.5 * HOUR,
    },
    { kind: 'add_on', id: 'towel', name: 'Towel', amount: 1, unitAmount: 1, per: 'night', from: 0, to: 1 },
    { kind: 'discount', id: 'SAVE', amount: -1, tax },
    { kind: 'discount', id: 'SAVE', amount: -1 },
    { kind: 'adjustment', amount: 1 },
    { kind: 'fee', amount: 1 },
    { kind: 'tax', amount: 1, tax },
  ];
  const offering = {
    name: 'Room',
    translations: {
      de: {
        name: 'Zimmer',
        rates: { Summer: 'Sommer' },
        ticketTypes: { child: 'Kind' },
        addOns: { towel: 'Handtuch' },
      },
    },
  };

  it('read in English as they do in the API', () => {
    expect(translatedLines(translatorFor(), offering, lines)).toEqual(shownLines(lines));
  });

  it("take the offering's translations", () => {
    const described = translatedLines(translatorFor('de'), offering, lines);
    expect(described.map(({ description }) => description.replace(/\s/g, ' '))).toEqual([
      'Zimmer (Sommer), 3 Nächte',
      '2 × Kind, 1 Std. 30 Min.',
      'Handtuch, 1 Nacht',
      'Rabattcode SAVE, auf den Anteil mit 7,7 % Steuer',
      'Rabattcode SAVE, auf den steuerfreien Anteil',
      'Wie vereinbart',
      'Stornogebühr',
      '7,7 % Steuer',
    ]);
  });
});
