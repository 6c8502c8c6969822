import { at, between } from '../../../test/support/catalogue.js';
import { ADMIN, daily, grid, Shop } from '../../../test/support/shop.js';

const berlin = (time) => `2030-06-${time}:00+02:00`;
const stay = (checkIn, checkOut) => ({ checkIn: `2030-06-${checkIn}`, checkOut: `2030-06-${checkOut}` });
const inn = (now, fields = {}) =>
  new Shop(berlin(now)).sell('inn', { timing: { type: 'nights' }, ...fields }, { timeZone: 'Europe/Berlin' });

describe.each([{}, { lateEntry: true }])('nights with %j', (fields) => {
  test.each(['10T14:00', '10T16:00', '10T23:59', '11T00:30', '11T05:59'])(
    'tonight is listed and can be sold at %s',
    (now) => {
      const shop = inn(now, fields);
      expect(shop.starts('inn', berlin('05T00:00'), berlin('11T00:00'))).toEqual([at('13:00', '2030-06-10')]);
      expect(shop.tryHold('inn', stay(10, 11))).toBe('ok');
    },
  );

  test('a night that is past cannot be sold, even as the first of a stay that goes on', () => {
    const shop = inn('11T06:00', fields);
    expect(shop.starts('inn', berlin('05T00:00'), berlin('11T00:00'))).toEqual([]);
    for (const dates of [stay(10, 11), stay(10, 14), stay('06', 14)])
      expect(shop.tryHold('inn', dates)).toBe('not_offered');
  });
});

test('a night is not sold after its own check-out, nor without the notice that is asked for', () => {
  const early = { timing: { type: 'nights', checkOut: '04:00' } };
  expect(inn('11T04:00', early).tryHold('inn', stay(10, 12))).toBe('not_offered');
  expect(inn('10T14:01', { noticeMinutes: 60 }).tryHold('inn', stay(10, 11))).toBe('not_offered');
  expect(inn('10T14:00', { noticeMinutes: 60 }).tryHold('inn', stay(10, 11))).toBe('ok');
});

test('staff can still record a stay that began days ago', () => {
  expect(inn('10T16:00').tryHold('inn', { ...stay('09', 14), walkIn: true }, ADMIN)).toBe('ok');
});

test('late entry sells today, and no earlier day of a ticket or a range that is still running', () => {
  const shop = new Shop(at('16:00'))
    .sell('day', { timing: grid(1_440), lateEntry: true })
    .sell('three-days', { timing: grid(3 * 1_440, 1_440), lateEntry: true })
    .sell('range', { lateEntry: true });
  const [today, yesterday, endsAt] = [at('00:00'), at('00:00', '2080-06-02'), at('23:00')];
  for (const [id, more] of [['day'], ['three-days'], ['range', { endsAt }]]) {
    expect(shop.tryHold(id, { startsAt: yesterday, ...more })).toBe('not_offered');
    expect(shop.tryHold(id, { startsAt: today, ...more })).toBe('ok');
  }
});

test('late entry sells a listed slot until it ends, however long it is', () => {
  const festival = { startsAt: at('10:00', '2080-06-01'), endsAt: at('22:00') };
  const shop = new Shop(at('16:00')).sell('pass', {
    timing: { type: 'slots', slots: [festival] },
    lateEntry: true,
  });
  expect(shop.tryHold('pass', { startsAt: festival.startsAt })).toBe('ok');
});

test('whoever joins a time that has begun takes it from now on', () => {
  const shop = new Shop(at('10:00')).sell('court', { timing: grid(60), lateEntry: true, holdSeconds: 3_600 });
  shop.offering('lesson', { draws: [{ resourceId: 'court' }], holdSeconds: 3_600 });
  shop.hold('lesson', between('10:00', '10:20'));
  shop.now = Date.parse(at('10:20'));
  expect(shop.slots('court')[at('10:00')]).toBe(1);
  expect(shop.hold('court', { startsAt: at('10:00') }).claims).toMatchObject([{ startsAt: shop.now }]);
});

test('the limit on a search counts only the starts in opening hours', () => {
  const anyOf = Array.from({ length: 20 }, (_, index) => `court-${index}`);
  const shop = anyOf.reduce(
    (shop, id) => shop.resource(id, { openingHours: daily('10:00', '12:00') }),
    new Shop(),
  );
  shop.offering('padel', { draws: [{ anyOf }], timing: grid(30) });
  expect(shop.starts('padel', at('00:00'), at('00:00', '2081-06-03'))).toHaveLength(365 * 4);
  shop.offering('padel', { draws: [{ anyOf }], timing: grid(30, 1) });
  expect(() => shop.starts('padel', at('00:00'), at('00:00', '2081-06-03'))).toThrow(
    'Ask for a shorter range',
  );
});
