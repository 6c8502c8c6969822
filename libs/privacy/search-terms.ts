/** What it means for a person to match a search, however their name or number was typed on either side. */
import anyAscii from 'any-ascii';

/** Between the id, name, email and phone in the text that is searched. No match runs across it. */
export const FIELD_SEPARATOR = ' | ';

/** How German and the Nordic languages write these letters on a keyboard that lacks them. */
const TWO_LETTERS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

/** Small Latin letters and digits alone, so that "O’Brien" is "obrien" and "Smith Jones" is "smithjones". */
const plain = (text: string) =>
  anyAscii(text)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

function spellingsOf(text: string) {
  // In "+44 (0)20", the 0 is dialled only from inside the country.
  const small = text.normalize('NFC').toLowerCase().replace('(0)', '');
  return [...new Set([plain(small), plain(small.replace(/[äöüøå]/g, (letter) => TWO_LETTERS[letter]!))])];
}

export const spellingsOfText = (text: string) => text.split(FIELD_SEPARATOR).flatMap(spellingsOf);

/** The shortest phone number, without the codes of its country and area. */
const LOCAL_DIGITS = 7;

const PHONE = /(?<!\S)[+(]*\d(?:[\s()./\p{Dash}]*\d){6,}(?!\S)/gu;

interface Term {
  /** A text that matches has one of these in it. */
  readonly spellings: string[];
  matches(text: string, fields: string[]): boolean;
}

/** Either side may have a country's code, or a leading 0, that the other lacks. */
function phoneTerm(typed: string): Term {
  const significant = (digits: string) => digits.replace(/^0+(?=\d{7})/, '');
  const digits = significant(spellingsOf(typed)[0]!);
  return {
    spellings: [digits.slice(-LOCAL_DIGITS)],
    matches: (_, fields) =>
      fields.some(
        (field) =>
          field.includes(digits) || (field.length >= LOCAL_DIGITS && digits.endsWith(significant(field))),
      ),
  };
}

function wordTerm(word: string): Term {
  const spellings = spellingsOf(word);
  // Many Chinese characters share one Latin spelling, and punctuation has none.
  const isLiteral = !spellings[0] || /\p{Script=Han}/u.test(word);
  return {
    spellings,
    matches: (text, fields) =>
      isLiteral
        ? text.includes(word)
        : spellings.some((each) => fields.some((field) => field.includes(each))),
  };
}

export const termsOf = (query: string): Term[] => [
  ...(query.match(PHONE) ?? []).map(phoneTerm),
  ...query
    .replace(PHONE, ' ')
    .split(/[\s,]+/)
    .filter((word, _, words) => word && (plain(word) || !words.some(plain)))
    .map(wordTerm),
];

/** A test of whether a text has every word and number of the query. */
export function matcherFor(query: string) {
  const terms = termsOf(query);
  return (text: string) => {
    const fields = terms.length ? spellingsOfText(text) : [];
    return terms.every((term) => term.matches(text, fields));
  };
}
