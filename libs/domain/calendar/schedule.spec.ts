import { at, between } from '../../../test/support/catalogue.js';
import { daily, grid, Shop } from '../../../test/support/shop.js';

const NEXT_DAY = '2080-06-04';

test('10:00 in Berlin is 09:00Z before summer time and 08:00Z on its first day, and both can be held', () => {
  const shop = new Shop('2030-03-01T00:00:00Z');
  shop.sell(
    'room',
    { timing: grid(60) },
    { timeZone: 'Europe/Berlin', openingHours: daily('10:00', '11:00') },
  );
  const starts = shop.starts('room', '2030-03-30T00:00:00Z', '2030-04-01T00:00:00Z');
  expect(starts).toEqual([at('09:00', '2030-03-30'), at('08:00', '2030-03-31')]);
  expect(starts.map((startsAt) => shop.tryHold('room', { startsAt }))).toEqual(['ok', 'ok']);
});

test('hours may cross midnight: 21:00 to 01:00 has two-hour starts at 21:00, 22:00 and 23:00', () => {
  const shop = new Shop().sell('club', { timing: grid(120, 60) }, { openingHours: daily('21:00', '01:00') });
  expect(shop.starts('club', at('12:00'), at('12:00', NEXT_DAY))).toEqual(
    ['21:00', '22:00', '23:00'].map((time) => at(time)),
  );
  expect(shop.tryHold('club', { startsAt: at('00:00', NEXT_DAY) })).toBe('not_offered');
});

test('a grid counts its steps from each opening time', () => {
  const openingHours = [...daily('09:10', '11:00'), ...daily('14:00', '15:30')];
  const shop = new Shop().sell('room', { timing: grid(45) }, { openingHours });
  expect(shop.starts('room')).toEqual([at('09:10'), at('09:55'), at('14:00'), at('14:45')]);
  expect(shop.tryHold('room', { startsAt: at('10:00') })).toBe('not_offered');
});

test('an override replaces the hours of its date, and one with no hours closes the day', () => {
  const overrides = [
    { date: '2080-06-03', hours: [{ opens: '15:00', closes: '16:00' }] },
    { date: NEXT_DAY, hours: [] },
  ];
  const shop = new Shop().sell(
    'room',
    { timing: grid(60) },
    { openingHours: daily('09:00', '10:00'), overrides },
  );
  expect(shop.starts('room', at('00:00'), at('23:00', '2080-06-05'))).toEqual([
    at('15:00'),
    at('09:00', '2080-06-05'),
  ]);
});

test('a closure takes out every start that it touches, and shifts no other', () => {
  const closures = [between('10:30', '11:10'), between('10:40', '10:50')];
  const shop = new Shop().sell(
    'room',
    { timing: grid(60) },
    { openingHours: daily('09:00', '13:00'), closures },
  );
  expect(shop.starts('room')).toEqual([at('09:00'), at('12:00')]);
});

test('a range may run across periods that touch, but not across a gap', () => {
  const openingHours = [...daily('09:00', '12:00'), ...daily('12:00', '14:00'), ...daily('15:00', '18:00')];
  const shop = new Shop().sell('room', {}, { openingHours });
  expect(shop.tryHold('room', between('13:00', '16:00'))).toBe('not_offered');
  expect(shop.tryHold('room', between('11:07', '13:21'))).toBe('ok');
});
