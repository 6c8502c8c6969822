import { changesBetween, merge } from './merge.js';

const closure = (day, reason = 'Repairs') => ({ startsAt: `${day}a`, endsAt: `${day}b`, reason });
const [one, two, three] = [closure(1, 'Paint'), closure(2, 'Party'), closure(3, 'Frost')];

test.each([
  [
    'different fields',
    { a: 1, b: { c: 1, d: 1 } },
    { a: 2, b: { c: 2, d: 1 } },
    { a: 1, b: { c: 1 } },
    { a: 2, b: { c: 2 } },
  ],
  ['each adds the first entry of a list', {}, { list: [one] }, { list: [two] }, { list: [one, two] }],
  ['both add the same entry', {}, { list: [one] }, { list: [two, one] }, { list: [one, two] }],
  ['each removes an entry', { list: [one, two] }, { list: [one] }, { list: [two] }, { list: [] }],
  ['one removes an entry and the other adds one', [one, two], [two], [one, two, three], [two, three]],
  [
    'each edits an entry that has moved up',
    [one, two],
    [{ ...two, reason: 'Gala' }],
    [one, { ...two, endsAt: 'later' }],
    [{ ...two, reason: 'Gala', endsAt: 'later' }],
  ],
  ['one removes what the other edits', [one, two], [two], [closure(1), two], [two, closure(1)]],
  ['each ticks a day', ['mon'], ['mon', 'tue'], ['mon', 'sat'], ['mon', 'tue', 'sat']],
])('both people’s work is kept: %s', (_, base, mine, theirs, merged) =>
  expect(merge(base, mine, theirs)).toEqual({ merged, clashes: [] }),
);

test('where both changed one value, mine stays and theirs is reported', () =>
  expect(merge([one, two], [{ ...two, reason: 'Mine' }], [one, { ...two, reason: 'Theirs' }])).toEqual({
    merged: [{ ...two, reason: 'Mine' }],
    clashes: [{ path: [0, 'reason'], from: 'Mine', to: 'Theirs' }],
  }));

test('timings of different types are never mixed', () => {
  const [grid, nights] = [
    { type: 'grid', stepMinutes: 30 },
    { type: 'nights', checkIn: '15:00' },
  ];
  expect(merge({ type: 'grid', stepMinutes: 60 }, grid, nights)).toEqual({
    merged: grid,
    clashes: [{ path: [], from: grid, to: nights }],
  });
});

test('changes name what was edited, added and removed, and nothing that only moved', () =>
  expect(
    changesBetween({ list: [one, two], same: 1 }, { list: [{ ...two, reason: 'Gala' }, three], same: 1 }),
  ).toEqual([
    { path: ['list', 0, 'reason'], from: 'Party', to: 'Gala' },
    { path: ['list', 1], from: undefined, to: three },
    { path: ['list'], from: one, to: undefined },
  ]));
