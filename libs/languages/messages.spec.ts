import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGE_CODES } from './languages.js';

const FOLDER = 'libs/languages/messages';

/** The names of a message's arguments and tags. Parsing it also shows that it is valid. */
function argumentsIn(elements) {
  return elements.flatMap(({ type, value, options = {}, children = [] }) => [
    // Type 0 is plain text, and a plural's # has no name.
    ...(type && value ? [value] : []),
    ...argumentsIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);
}

const shapeOf = (language, file) =>
  Object.fromEntries(
    Object.entries(JSON.parse(readFileSync(`${FOLDER}/${language}/${file}`, 'utf8'))).map(([id, message]) => [
      id,
      message.trim() ? new Set(argumentsIn(new IntlMessageFormat(message, language).getAst())) : 'empty',
    ]),
  );

test('each language has a folder, and each folder a language', () => {
  expect(readdirSync(FOLDER).sort()).toEqual([...LANGUAGE_CODES].sort());
});

describe.each(LANGUAGE_CODES.filter((language) => language !== 'en'))('%s', (language) => {
  it.each(readdirSync(`${FOLDER}/en`))(
    "has every message of English's %s, with the same arguments",
    (file) => {
      expect(shapeOf(language, file)).toEqual(shapeOf('en', file));
    },
  );
});
