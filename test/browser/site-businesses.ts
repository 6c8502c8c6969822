import { readFileSync } from 'node:fs';
import { setUp } from '#apps/api/demo/businesses/api.js';
import { clinic } from '#apps/api/demo/businesses/clinic.js';
import { convention } from '#apps/api/demo/businesses/convention.js';
import { guesthouse } from '#apps/api/demo/businesses/guesthouse.js';
import { marina } from '#apps/api/demo/businesses/marina.js';
import { padel } from '#apps/api/demo/businesses/padel.js';
import { studio } from '#apps/api/demo/businesses/studio.js';
import { theatre } from '#apps/api/demo/businesses/theatre.js';
import { publishSamples } from '#apps/api/demo/site/publish.js';
import { DAY } from '../support/catalogue.js';
import { sized } from '../support/size.js';
import { dashboard } from './dashboard.js';
import { button, expectText, field, link, settled } from './support.js';
import {
  arrive,
  bookingsOf,
  enterMailedCode,
  expectFlawless,
  giveDetails,
  heading,
  main,
  pressOn,
  typeInto,
} from './visitor.js';

const focusedDay = (page) => page.getByRole('grid').locator('button[tabindex="0"]');

/** Next month's days are all still to come, whenever the test runs. */
async function nextMonth(page) {
  await pressOn(button(page, 'Next month'));
  await settled(page);
}

const chooseFirst = (page) => pressOn(page.locator('[name=time]').first(), 'Space');

async function chooseTime(page) {
  await nextMonth(page);
  await pressOn(focusedDay(page), 'ArrowDown');
  await page.keyboard.press('Enter');
  await chooseFirst(page);
}

async function chooseTwoNights(page) {
  await nextMonth(page);
  await pressOn(focusedDay(page));
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
}

async function payByCard(page, check) {
  await pressOn(button(page, 'Continue to payment'));
  await heading(page, 'Payment');
  await check();
  await pressOn(button(page, /^(Pay|Send the request) /));
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), pressOn(button(page, name))]);
  return readFileSync(await file.path(), 'latin1');
}

const PURCHASES = {
  'padel-court': {
    choose: chooseTime,
    async pay(page) {
      await pressOn(page.getByRole('radio', { name: 'Pay online' }), 'ArrowDown');
      await pressOn(button(page, 'Book now, pay on arrival'));
    },
    booked: { quantity: 1, paid: { amount: 0 } },
    async afterwards(page, { startsAt }) {
      await expectText(main(page), 'To pay later');
      expect(await download(page, 'Add to calendar')).toContain(
        `DTSTART:${startsAt.replace(/[-:]|\.000/g, '')}`,
      );
    },
  },
  'clinic-physio': {
    choose: chooseTime,
    async answer(page) {
      await typeInto(field(page, 'What brings you in'), 'A sore knee');
      await typeInto(page.getByLabel('Which side'), 'R');
      await pressOn(field(page, 'I agree'), 'Space');
    },
    // One appointment a day for each customer, so the address must be proven.
    refusals: [409],
    async pay(page, check, email) {
      await pressOn(button(page, 'Continue to payment'));
      await field(page, 'Code').waitFor();
      await check();
      await enterMailedCode(page, email);
      await pressOn(button(page, 'Pay €55.00'));
    },
    booked: { paid: { amount: 5_500 }, answers: { complaint: 'A sore knee', side: 'Right', consent: true } },
  },
  'studio-portrait': {
    async choose(page) {
      await chooseTime(page);
      await pressOn(field(page, 'Make-up'), 'Space');
      await pressOn(button(page, 'A4 print: one more'));
    },
    booked: { total: { amount: 79_000 }, paid: { amount: 39_500, currency: 'RWF' } },
  },
  'guesthouse-double': {
    async choose(page) {
      await chooseTwoNights(page);
      await pressOn(button(page, 'Guests: one more'));
      await pressOn(field(page, 'Breakfast'), 'Space');
    },
    booked: { guests: 2, addOns: [{ id: 'breakfast' }, { id: 'tourist-tax' }] },
    afterwards: (_, { paid, total }) => expect(paid.amount).toBe(total.amount * 0.3),
  },
  'marina-b1': {
    choose: chooseTwoNights,
    outcome: 'We have your request',
    booked: { status: 'pending_approval', total: { amount: 18_000 } },
  },
  'con-cover': {
    choose: (page) => pressOn(button(page, 'Quantity: one more')),
    booked: { quantity: 2, paid: { amount: 3_000, currency: 'USD' } },
  },
  'theatre-play': {
    async choose(page) {
      await chooseFirst(page);
      await pressOn(button(page, 'Child: one more'));
    },
    async answer(page) {
      await typeInto(field(page, 'Name on the ticket').last(), 'Second Visitor');
      await pressOn(button(page, 'Add a promo code'));
      await page.keyboard.type('friends\n');
      await button(page, 'Remove the code').waitFor();
    },
    booked: { promoCode: 'FRIENDS', paid: { amount: 3_780, currency: 'GBP' } },
    async afterwards(page) {
      await page.getByRole('img', { name: 'QR code of ticket 2' }).waitFor();
      await expectText(main(page), 'Second Visitor');
      expect(await download(page, 'Download tickets (PDF)')).toMatch(/^%PDF/);
    },
  },
};

describe('the sample businesses', () => {
  beforeAll(async () => {
    const { api, service } = dashboard;
    const soon = Math.floor((await service.now()) / DAY) + 10;
    for (const business of [convention(soon), studio, marina, padel, clinic, guesthouse, theatre(soon)])
      await setUp(api, business);
    await publishSamples(api, 1);
  });

  test.each(Object.keys(PURCHASES).map((id, index) => [id, index]))(
    '%s is bought on a phone, by keyboard alone, with no fault for axe',
    async (id, index) => {
      const {
        choose,
        answer,
        pay = payByCard,
        outcome = 'Your booking is confirmed',
        booked,
        afterwards,
      } = PURCHASES[id];
      const page = await arrive('/book', { refusals: PURCHASES[id].refusals });
      const check = () => expectFlawless(page, sized([index % 2 ? 'dark' : 'light'], ['light', 'dark']));
      if (index < 2) await check();

      await pressOn(link(page, (await dashboard.api.get(`/v1/offerings/${id}`)).name));
      await link(page, 'Everything we offer').waitFor();
      await settled(page);
      await choose(page);
      await expectText(main(page), 'Total');
      await check();

      await pressOn(button(page, /^(Reserve|Request to book)$/));
      const email = await giveDetails(page);
      await answer?.(page);
      await check();

      await pay(page, check, email);
      await heading(page, outcome);
      await check();
      const [booking, ...others] = await bookingsOf(id);
      expect(others).toEqual([]);
      expect(await dashboard.api.get(`/v1/bookings/${booking.id}`)).toMatchObject({
        status: 'confirmed',
        ...booked,
      });
      expect(await dashboard.api.get(`/v1/customers/${booking.customerId}`)).toMatchObject({
        email,
        locale: 'en-GB',
      });
      await expectText(main(page), booking.reference);
      await afterwards?.(page, booking);
    },
  );

  test.each(['/book', '/book/theatre-play'])(
    '%s needs under 120 kB of script, and nothing from another host',
    async (path) => {
      const page = await arrive(path);
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
      );
      const scripts = loaded.filter(({ name }) => name.endsWith('.js'));
      const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThan(120_000);
      expect(loaded.filter(({ name }) => !name.startsWith(dashboard.service.origin))).toEqual([]);
    },
  );
});
