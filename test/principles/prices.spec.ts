import fc from 'fast-check';
import { setGroups } from '#libs/domain/customer/customer.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { Offering } from '#libs/domain/offering/offering.js';
import { saleTo } from '#libs/domain/offering/sale.js';
import { searchInParts, timeSearched } from '#libs/domain/offering/search.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { listedPrices } from '#libs/domain/pricing/listed-prices.js';
import { definePromoCode, PromoDefinition } from '#libs/domain/promo/promo-code.js';
import { changeBooking } from '#libs/domain/selling/change.js';
import { supplyFor } from '#libs/domain/selling/claiming.js';
import { placeHold, quote } from '#libs/domain/selling/place-hold.js';
import { setCartCode } from '#libs/domain/selling/promo-codes.js';
import { cancelBooking } from '#libs/domain/selling/actions.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { DAY, HOUR, MINUTE } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { chargesFor, wallClock, worthOf } from '../../simulation/model/price-list.js';
import { sized } from '../support/size.js';
import { aSale, STEPS } from './price-lists.js';
import { ADMIN, CUSTOMER, succeeds, World } from './world.js';

/** A property returns true if its run was a telling one. Enough must be, or it would pass by comparing nothing. */
function forAnySale(property) {
  const numRuns = sized(150, 20_000);
  let telling = 0;
  fc.assert(
    fc.property(aSale, (sale) => void (property(sale) && telling++)),
    { seed: 1, numRuns },
  );
  expect(telling).toBeGreaterThan(numRuns / 4);
}

const amountOf = (lines, ...kinds) =>
  sum(lines.map(({ kind, amount }) => (kinds.includes(kind) ? amount : 0)));

/** Those that are refused can never apply. The reference is given them all, and so checks that too. */
function withAcceptedRules(offering) {
  const { data, error } = OfferingDefinition.safeParse(offering);
  if (data) return data;
  const [{ path, message }] = error.issues;
  expect(message).toMatch(/^It would never apply|^No date meets|^Must be after|^Must not be below/);
  const rules = offering.price.rules.toSpliced(path[2], 1);
  return withAcceptedRules({ ...offering, price: { ...offering.price, rules } });
}

class Shop extends World {
  constructor(sale) {
    super(sale.soldAt);
    const { zone, offering, code, groups } = (this.sale = sale);
    this.step = STEPS[offering.price.currency];
    const inMinorUnits = (value) =>
      JSON.parse(JSON.stringify(value), (key, each) => (key === 'amount' ? each * this.step : each));
    const definition = withAcceptedRules({
      name: 'Room',
      draws: [{ resourceId: 'room' }],
      ...inMinorUnits(offering),
    });
    this.define('room', { name: 'Room', capacity: 100, timeZone: zone });
    this.decide((context) => {
      defineOffering(context, ADMIN, 'room', definition);
      if (code) definePromoCode(context, 'CODE', PromoDefinition.parse(inMinorUnits(code)));
      setGroups(context, ADMIN, 'ann', groups);
    });
  }

  order(decision, order) {
    const request = { offeringId: 'room', customerId: 'ann', ...order };
    return this.decide((context) => decision(context, CUSTOMER, request, this.newId));
  }

  /** One cart, with the code if it is accepted. */
  fillCart(orders) {
    const first = this.order(placeHold, orders[0]);
    const cartId = cartIdOf(first.id);
    const cart = [first, ...orders.slice(1).map((order) => this.order(placeHold, { ...order, cartId }))];
    this.tryCode(cart);
    return cart.map(this.booking);
  }

  tryCode([{ id }]) {
    succeeds(() => this.decide((context) => setCartCode(context, CUSTOMER, cartIdOf(id), 'code')));
  }

  /** What the card is charged. */
  payFor([first]) {
    const payment = this.checkOut(first);
    if (payment) this.report(payment, 'succeeded');
    return payment?.amount ?? 0;
  }

  search(window, length) {
    return this.decide((context) => {
      const offering = context.read(Offering, 'room');
      const search = { caller: CUSTOMER, window, ...length };
      const supply = supplyFor(context, offering, timeSearched(offering, search), {});
      const priceAt = listedPrices(offering, this.sale.zone, saleTo(context, offering, 'ann'));
      return [...searchInParts(supply, search)].flat().map(({ time }) => ({ time, price: priceAt(time) }));
    });
  }

  /** The request for a time that a booking or a search has. */
  whenOf({ startsAt, endsAt, nights }) {
    const checkIn = wallClock(this.sale.zone, startsAt).day;
    return nights ? { checkIn, checkOut: checkIn + nights } : { startsAt, endsAt };
  }

  /** The reference's view of an order. */
  charges(order, time) {
    const { offering, zone, soldAt, groups } = this.sale;
    return chargesFor(offering, { quantity: 1, ...order, time, zone, soldAt, groups });
  }

  expectNear(amount, expected, rounding) {
    expect(amount / this.step).toBeGreaterThanOrEqual(expected - rounding);
    expect(amount / this.step).toBeLessThanOrEqual(expected + rounding);
  }
}

test('the listed price, the quote, the hold and the charge agree, and are what each minute or night adds up to', () => {
  forAnySale((sale) => {
    const shop = new Shop(sale);
    const [order] = sale.orders;
    const { time } = shop.order(quote, order);
    const reach = time.nights ? 2 * DAY : 3 * HOUR;
    const length = time.nights
      ? { nights: time.nights }
      : { rangeMinutes: Math.max(30, ((time.endsAt - time.startsAt) / MINUTE) % 200) };
    const slots = shop.search({ startsAt: time.startsAt - reach / 2, endsAt: time.startsAt + reach }, length);
    for (const { time, price } of slots)
      expect(price.amount).toBe(shop.order(quote, shop.whenOf(time)).cost.total);

    const withCode = { ...order, promoCode: 'CODE' };
    const request = sale.code && succeeds(() => shop.order(quote, withCode)) ? withCode : order;
    const quoted = shop.order(quote, request).cost;
    const held = shop.order(placeHold, request);
    expect(held.cost).toEqual(quoted);
    expect(shop.payFor([held])).toBe(quoted.total);
    expect(shop.booking(held)).toMatchObject({ status: 'confirmed', cost: quoted });

    const charges = shop.charges(order, time);
    const { listed, rounding } = worthOf(charges);
    shop.expectNear(
      amountOf(quoted.lines, 'rate', 'add_on'),
      listed,
      sum(charges.map((each) => each.rounding)) + 1e-6,
    );
    if (request === order) shop.expectNear(quoted.total, worthOf(charges).total, rounding);
    return slots.length > 0;
  });
});

function expectSoundLines({ total, tax, lines }, step) {
  expect(sum(lines.map(({ amount }) => amount))).toBe(total);
  expect(lines.filter(({ amount }) => amount % step)).toEqual([]);
  const rateOf = ({ tax }) => JSON.stringify(tax);
  let expectedTax = 0;
  for (const rate of new Set(lines.map(rateOf))) {
    const own = lines.filter((line) => rateOf(line) === rate);
    const { percent = 0, included = true } = own[0].tax ?? {};
    const [taxed, added] = [amountOf(own, 'rate', 'add_on', 'discount', 'fee'), amountOf(own, 'tax')];
    expect(taxed).toBeGreaterThanOrEqual(0);
    expect(Math.abs(added - (included ? 0 : (taxed * percent) / 100))).toBeLessThanOrEqual(step / 2 + 1e-6);
    expectedTax += included ? Math.round((taxed * percent) / (100 + percent) + 1e-7) : added;
  }
  expect(tax).toBe(expectedTax);
}

test('a code takes off what it says, once for the cart, and tax is on what is left', () => {
  forAnySale((sale) => {
    const { code = { percentOff: 10 }, orders } = sale;
    const shop = new Shop({ ...sale, code: { ...code, maxQuantity: undefined } });
    const cart = shop.fillCart(orders);
    const lines = cart.flatMap(({ cost }) => cost.lines);
    const levies = sale.offering.addOns.filter(({ required, tax }) => required && tax === null);
    const lowered = lines.filter((line) => !levies.some(({ id }) => id === line.id));
    const listed = amountOf(lowered, 'rate', 'add_on') / shop.step;
    const promised = code.amountOff
      ? Math.min(listed, code.amountOff.amount)
      : (listed * code.percentOff) / 100;
    const off = listed < (code.minTotal?.amount ?? 0) ? 0 : promised;
    shop.expectNear(-amountOf(lines, 'discount'), off, code.amountOff ? 0 : cart.length / 2 + 1e-6);

    for (const [index, { cost, time }] of cart.entries()) {
      const { total, rounding } = worthOf(
        shop.charges(orders[index], time),
        -amountOf(cost.lines, 'discount') / shop.step,
      );
      shop.expectNear(cost.total, total, rounding);
      expectSoundLines(cost, shop.step);
    }
    expect(shop.payFor(cart)).toBe(sum(cart.map(({ cost }) => cost.total)));
    return off > 0;
  });
});

test("no sequence of a customer's changes is cheaper than booking the result directly", () => {
  forAnySale((sale) => {
    const shop = new Shop(sale);
    const cart = shop.fillCart(sale.orders);
    const standing = () => cart.map(shop.booking).filter(({ status }) => status !== 'cancelled');
    const play = ([index, change]) => {
      const booking = standing().at(-index);
      if (change === 'cancel') return standing().length > 1 && shop.ask(cancelBooking, booking, {}, CUSTOMER);
      const { startsAt, nights } = booking.time;
      if (change === 'shorten')
        change = { when: shop.whenOf({ startsAt, endsAt: startsAt + 20 * MINUTE, nights: nights && 1 }) };
      // Staff act for the customer, so that a change which costs more goes through and leaves a balance.
      shop.decide((context) => changeBooking(context, ADMIN, booking, { ...change, asCustomer: true }));
      for (const { cost } of standing()) expectSoundLines(cost, shop.step);
    };
    const asOrder = ({ time, quantity, tickets, guests, addOns }) => ({
      ...shop.whenOf(time),
      quantity,
      tickets,
      guests,
      addOns,
    });
    const bookDirectly = () => shop.fillCart(standing().map(asOrder));

    sale.beforePaying.forEach(play);
    shop.tryCode(cart);
    const charged = shop.payFor(cart);
    const direct = shop.payFor(bookDirectly());
    expect(charged).toBeGreaterThanOrEqual(direct);
    // Only a rate for a length, which time that is kept does not gain, can make it dearer.
    if (!sale.offering.price.rules.some((rule) => rule.minNights ?? rule.minMinutes))
      expect(charged).toBe(direct);

    sale.afterPaying.forEach(play);
    for (const { id } of standing()) Object.assign(shop, { id }).payBalance();
    const spent = sum(cart.map(({ id }) => Object.assign(shop, { id }).spent));
    const afresh = bookDirectly();
    // Sold bookings keep their shares of an amount that is taken off, so the tax added to them can differ.
    const isShared = sale.code?.amountOff && afresh.length > 1;
    const aside = (bookings) =>
      isShared
        ? amountOf(
            bookings.flatMap(({ cost }) => cost.lines),
            'tax',
          )
        : 0;
    expect(spent - aside(standing())).toBeGreaterThanOrEqual(shop.payFor(afresh) - aside(afresh));
    return sale.afterPaying.length > 0;
  });
});
