import { isOnSite, wordsOf } from './presentation.js';

const play = {
  name: 'The Tempest',
  description: 'A storm.',
  translations: { de: { name: 'Der Sturm', ticketTypes: { child: 'Kind' }, choices: { Left: 'Links' } } },
};

test('words come in the language of a locale, and each falls back to the original', () => {
  const words = wordsOf(play, 'de-CH');
  expect([words.name, words.description]).toEqual(['Der Sturm', 'A storm.']);
  expect(words.ticketType({ id: 'child', name: 'Child' })).toBe('Kind');
  expect(words.ticketType({ id: 'adult', name: 'Adult' })).toBe('Adult');
  expect(['Left', 'constructor'].map(words.choice)).toEqual(['Links', 'constructor']);
  expect([wordsOf(play, 'fr').name, wordsOf(play, undefined).name]).toEqual(['The Tempest', 'The Tempest']);
});

test.each([
  [{}, true],
  [{ channels: undefined }, false],
  [{ channels: ['octo'] }, false],
  [{ active: false }, false],
  [{ archived: true }, false],
  [{ walkInOnly: true }, false],
])('an offering on the channel site, but with %j, is public: %s', (fields, expected) => {
  expect(isOnSite({ channels: ['site'], active: true, ...fields })).toBe(expected);
});
