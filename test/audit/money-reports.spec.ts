import { parse } from 'csv-parse/sync';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { useShop } from '../money/shop.js';
import { DAY, MINUTE } from '../support/catalogue.js';
import { eur } from '../support/till.js';

const shop = useShop();
const AMOUNTS = ['received', 'refunded', 'lost'];
/** Asia/Kolkata, all year. */
const OFFSET_MS = 330 * MINUTE;

const rowsOf = async (path) => parse(await shop.api.ok.get(`/v1/exports/${path}`), { columns: true });
const sumOf = (items, amountOf) =>
  AMOUNTS.map((kind) => items.reduce((total, item) => total + amountOf(item, kind), 0));
const today = async () => new Date((await shop.service.now()) + OFFSET_MS).toISOString().slice(0, 10);

async function lose({ intentId }, amount?) {
  const { id } = shop.stripe.dispute(intentId, { amount });
  await shop.settle();
  shop.stripe.moveDispute(id, 'lost');
  await shop.settle();
  return id;
}

describe('payments over several days', () => {
  const generator = xoroshiro128plus(5);
  const pick = (list) => list[uniformInt(generator, 0, list.length - 1)];
  /** What was done with money, noted as it is done. */
  const diary = [];
  const dates = [];

  async function note({ cartId }, kind, amount) {
    await shop.settle();
    diary.push({ cartId, date: await today(), [kind]: amount });
  }

  beforeAll(async () => {
    await shop.api.ok.patch('/v1/settings', { timeZone: 'Asia/Kolkata' });
    const [paid, lost] = [[], []];
    for (let day = 0; day < 4; day++) {
      // A checkout begins ten minutes before midnight, and is paid ten minutes after.
      const sinceMidnight = ((await shop.service.now()) + OFFSET_MS) % DAY;
      await shop.settle((2 * DAY - sinceMidnight - 10 * MINUTE) / 1_000);
      const amount = pick([3_000, 4_550, 9_999]);
      const card = await shop.checkedOut({ price: eur(amount) });
      await shop.checkedOut();
      dates.push(await today());
      await shop.settle(20 * 60);
      await shop.pay(card);
      await note(card, 'received', amount);
      dates.push(await today());

      const cash = await shop.hold();
      await shop.api.ok.post(`/v1/bookings/${cash.id}/cash`);
      await note(cash, 'received', 4_000);
      if (paid.length) {
        const [earlier, refund] = [pick(paid), pick([100, 255])];
        await shop.api.ok.post(`/v1/bookings/${earlier.id}/refund`, { amount: refund });
        await note(earlier, 'refunded', refund);
      }
      if (day === 1 || day === 2) {
        const earlier = paid.shift();
        lost.push({ ...earlier, disputeId: await lose(earlier, 2_000) });
        await note(earlier, 'lost', 2_000);
      }
      paid.push(card);
    }
    shop.stripe.moveDispute(lost[0].disputeId, 'won');
    await note(lost[0], 'lost', -2_000);
  });

  async function reported(filter) {
    const query = new URLSearchParams(filter);
    const { days } = await shop.api.ok.get(`/v1/payments/totals?${query}`);
    const [list, rows] = [await shop.api.all(`/v1/payments?${query}`), await rowsOf(`payments.csv?${query}`)];
    expect(rows.map(({ id }) => id)).toEqual(list.map(({ id }) => id));
    return [
      sumOf(days, (day, kind) => day[kind]),
      sumOf(list, ({ moved }, kind) => moved[kind].amount),
      sumOf(rows, (row, kind) => Math.round(100 * row[kind])),
    ];
  }

  const noted = (wanted) => sumOf(diary.filter(wanted), (entry, kind) => entry[kind] ?? 0);

  test("money counts on the day that it moved, in the business's zone", async () => {
    for (const date of dates) {
      const expected = noted((entry) => entry.date === date);
      expect([date, ...(await reported({ from: date, to: date }))]).toEqual([
        date,
        expected,
        expected,
        expected,
      ]);
    }
    const { days } = await shop.api.ok.get(`/v1/overview?from=${dates[0]}&to=${dates.at(-1)}`);
    for (const { date, revenue } of days) {
      const [received, refunded, lost] = noted((entry) => entry.date === date);
      expect([date, revenue[0]?.amount ?? 0]).toEqual([date, received - refunded - lost]);
    }
  });

  test('the list, its file and the totals agree under every filter', async () => {
    const flagged = (await shop.api.all('/v1/payments'))
      .filter(({ attention }) => attention.length)
      .map(({ cartId }) => cartId);
    const sometimes = (value) => pick([value, {}, {}]);
    for (let round = 0; round < 25; round++) {
      const [from, to] = [pick(dates), pick(dates)].sort();
      const picks = {
        ...sometimes({ cartId: pick(diary).cartId }),
        ...sometimes({ status: pick(['received', 'received', 'voided']) }),
        ...sometimes({ needsAttention: pick([true, false]) }),
      };
      const [range, first, last] = pick([
        [{}, '', 'z'],
        [{ from }, from, 'z'],
        [{ from, to }, from, to],
        [{ from: `${from}T00:01:00+05:30`, to: `${to}T23:01:00+05:30` }, from, to],
      ]);
      const expected = noted(
        ({ cartId, date }) =>
          first <= date &&
          date <= last &&
          picks.status !== 'voided' &&
          (picks.cartId ?? cartId) === cartId &&
          (picks.needsAttention ?? flagged.includes(cartId)) === flagged.includes(cartId),
      );
      const filter = { ...picks, ...range };
      expect([filter, ...(await reported(filter))]).toEqual([filter, expected, expected, expected]);
    }
  });
});

describe('the tax in bookings.csv is on what the booking really brings', () => {
  const TAXED = { price: eur(10_000), tax: { percent: 20, included: false } };
  const act = (booking, action, body?, caller = shop.api) =>
    caller.ok.post(`/v1/bookings/${booking.id}/${action}`, body);
  const halfBack = { cancellation: [{ hoursBefore: 1, refundPercent: 50 }] };

  async function rowOf({ offeringId }) {
    await shop.settle();
    return (await rowsOf(`bookings.csv?offeringId=${offeringId}`))[0];
  }

  test.each([
    ['cancelled and refunded', {}, (it) => act(it, 'cancel'), { earned: '0.00', tax: '0.00' }],
    [
      'cancelled for a fee',
      halfBack,
      (it) => act(it, 'cancel', {}, shop.store),
      { earned: '60.00', tax: '10.00' },
    ],
    ['partly refunded', {}, (it) => act(it, 'refund', { amount: 3_000 }), { earned: '90.00', tax: '15.00' }],
    ['lost to a dispute', {}, (it) => lose(it), { earned: '0.00', tax: '0.00', lost: '120.00' }],
  ])('%s', async (_, terms, then, expected) => {
    const booking = await shop.paid({ ...TAXED, ...terms });
    await then(booking);
    expect(await rowOf(booking)).toMatchObject({ total: '120.00', ...expected });
  });

  test('a hold bears none, a booking to be paid later all of it, and add-ons are listed', async () => {
    const addOns = [{ id: 'towel', name: 'Towel', amount: 500, maxQuantity: 2 }];
    const booking = await shop.hold({ ...TAXED, addOns }, { addOns: [{ id: 'towel', quantity: 2 }] });
    expect(await rowOf(booking)).toMatchObject({ tax: '0.00', addOns: '2 × Towel' });
    await act(booking, 'confirm', { payLater: true });
    expect(await rowOf(booking)).toMatchObject({ earned: '132.00', tax: '22.00' });
  });
});
