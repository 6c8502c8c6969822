import { axisOf, bandsByCell, bandsByStep, lanesOf } from './layout.js';

const HOUR = 3_600_000;
const span = (start, end) => ({ start, end });

test.each([
  ['2031-03-30', 23],
  ['2031-06-01', 24],
  ['2031-10-26', 25],
])('in Berlin, %s has %i hours', (date, hours) => {
  expect(axisOf('day', date, 'Europe/Berlin').cells).toHaveLength(hours);
});

test('a day whose midnight is skipped begins at 01:00', () => {
  expect(axisOf('day', '2024-09-08', 'America/Santiago').start).toBe(Date.parse('2024-09-08T01:00-03:00'));
});

test('bookings that overlap get a lane each, and back-to-back ones share one', () => {
  expect(lanesOf([span(0, 4), span(1, 2), span(2, 5), span(3, 4), span(4, 6)])).toEqual([0, 1, 1, 2, 0]);
});

test('a step shows the least that is free in it, and equal steps are joined', () => {
  const levels = [
    { ...span(0, 21), available: 9 },
    { ...span(21, 22), available: 2 },
    { ...span(22, 40), available: 9 },
  ];
  expect(bandsByStep(levels, span(0, 40), 10).map(({ start, end, least }) => [start, end, least])).toEqual([
    [0, 20, 9],
    [20, 30, 2],
    [30, 40, 9],
  ]);
});

test('a day of a week gives the range over its free time, or nothing', () => {
  const week = axisOf('week', '1970-01-01', 'UTC');
  const levels = [
    { ...span(0, 9 * HOUR), available: 0 },
    { ...span(9 * HOUR, 10 * HOUR), available: 3 },
    { ...span(10 * HOUR, 17 * HOUR), available: 8 },
    { ...span(17 * HOUR, week.end), available: 0 },
  ];
  expect(bandsByCell(levels, week).slice(0, 2)).toMatchObject([
    { least: 3, most: 8 },
    { least: 0, most: 0 },
  ]);
});
