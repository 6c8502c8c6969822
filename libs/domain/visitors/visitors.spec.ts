import { at, DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { daily, grid, Shop } from '../../../test/support/shop.js';
import { eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { cartOf, readPayment } from '../cart/cart.js';
import { openToLink } from '../collecting/card-attempts.js';
import { askForBalance } from '../collecting/checkout.js';
import { nextStep } from '../collecting/next-step.js';
import { moveAsGuest, previewMove } from '../guest/guest-changes.js';
import { checkOutAsGuest } from '../guest/guest-payment.js';
import { cartIdOf } from '../ids.js';
import { serveQueue } from '../queueing/serve.js';
import { definePromoCode, PromoDefinition } from '../promo/promo-code.js';
import { orRefusal, Refusal } from '../refusal.js';
import { cancelBooking } from '../selling/actions.js';
import { Entry } from '../waitlist/entry.js';
import { checkOutAs } from './buying.js';
import { changeOwnLine, holdForVisitor, queueForVisitor } from './shopping.js';
import { TypedName } from './typed-name.js';

const check = () => undefined;

/** A shop whose visitors all come from one network, unless a test says otherwise. */
class Site extends Shop {
  open = Till.prototype.open;
  report = Till.prototype.report;

  publish(id, offering = {}, resource = {}) {
    return this.sell(id, { channels: ['site'], price: eur(1_000), ...offering }, resource);
  }

  /** The visitor who then has it in their cart, or the refusal. */
  take(offeringId, wanted, visitor = { network: 'script' }) {
    const opening = { tokenHash: 'hash', newId: this.newId };
    return orRefusal(() => {
      const { id } = this.decide((context) =>
        holdForVisitor(context, visitor, { offeringId, ...wanted }, opening),
      );
      return { ...visitor, id, cart: { id: cartIdOf(id), tokenHash: 'hash' } };
    });
  }

  checkOut(visitor, order = {}, how = 'typed') {
    const owner = { customerId: `customer-${visitor.id}`, how };
    const decide = (context) => checkOutAs(context, visitor, owner, { check, ...order });
    return orRefusal(() => this.open(this.decide(decide).payment));
  }

  /** The offer that comes of waiting for a time, and of its being given up. */
  offered(offeringId, wanted) {
    const ahead = this.take(offeringId, wanted, { network: 'other' });
    const request = { offeringId, customerId: `behind-${ahead.id}`, quantity: 1, ...wanted };
    const entry = this.decide((it) => queueForVisitor(it, { network: 'script' }, request, this.newId));
    this.act(cancelBooking, ahead);
    this.decide((it) => serveQueue(it, [offeringId], this.newId));
    return { id: this.decide((it) => it.read(Entry, entry.id)).bookingId };
  }

  /** The payment that a guest link opens, or the refusal. */
  payByLink(ask) {
    const decide = (context) => {
      const { payment } = ask(context);
      if (payment) openToLink(context, payment);
      return payment;
    };
    return orRefusal(() => this.open(this.decide(decide)));
  }

  accept({ id }) {
    return this.payByLink((it) => checkOutAsGuest(it, id, { check }));
  }

  moveByLink({ id }, when) {
    const move = { ...when, check };
    return this.payByLink((it) =>
      moveAsGuest(it, id, { ...move, expected: previewMove(it, id, move).money }),
    );
  }

  decline(payment, attempt) {
    this.report(payment, 'requires_payment_method', { failedAttemptId: `ch_${attempt}` });
    return this.stepOf(payment);
  }

  stepOf({ id }) {
    return this.decide((context) => nextStep(context, readPayment(context, id)));
  }
}

const NOW = Date.parse(at('00:00'));
const hours = (from, length = 1) => ({ startsAt: NOW + from * HOUR, endsAt: NOW + (from + length) * HOUR });
const nights = (from, length) => ({ checkIn: NOW / DAY + from, checkOut: NOW / DAY + from + length });
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const taken = (answers) => answers.filter((each) => !(each instanceof Refusal));
const reasonOf = (answer) => answer.details?.reason ?? answer.code ?? 'ok';

const SHOW = { timing: { type: 'slots', slots: [{ startsAt: at('20:00'), endsAt: at('22:00') }] } };
const TONIGHT = { startsAt: NOW + 20 * HOUR };
const STAY = { timing: { type: 'nights' }, price: { ...eur(9_000), per: 'night' } };
const theatre = (offering = {}) => new Site().publish('show', { ...SHOW, ...offering }, { capacity: 1_000 });

describe('a visitor', () => {
  it('holds ten units at a time, over all lines and changes', () => {
    const site = theatre();
    expect(reasonOf(site.take('show', { ...TONIGHT, quantity: 11 }))).toBe('units');
    const visitor = site.take('show', { ...TONIGHT, quantity: 6 });
    expect(reasonOf(site.take('show', { ...TONIGHT, quantity: 5 }, visitor))).toBe('units');
    site.take('show', { ...TONIGHT, quantity: 4 }, visitor);
    const enlarge = () =>
      site.decide((context) => changeOwnLine(context, visitor, visitor.id, { quantity: 7 }));
    expect(reasonOf(orRefusal(enlarge))).toBe('units');
  });

  it('changes a line for a time that overlaps it, keeps their code, and keeps the line if that time is taken', () => {
    const site = new Site().publish('room', STAY);
    site.decide((context) => definePromoCode(context, 'HALF', PromoDefinition.parse({ percentOff: 50 })));
    const visitor = site.take('room', { ...nights(1, 2), promoCode: 'HALF' });
    site.take('room', nights(5, 1), { network: 'other' });
    const lines = () =>
      site.decide((context) =>
        cartOf(context, visitor.id).bookings.map(({ status, cost }) => `${status} ${cost.total}`),
      );
    const replace = (time, replaces = visitor.id, by = visitor) =>
      site.take('room', { ...time, replaces }, by);

    expect(reasonOf(replace(nights(2, 4)))).toBe('slot_taken');
    expect(
      reasonOf(replace(nights(2, 3), visitor.id, site.take('room', nights(9, 1), { network: 'third' }))),
    ).toBe('not_found');
    expect(lines()).toEqual(['held 9000']);
    replace(nights(2, 3));
    expect(lines()).toEqual([expect.stringMatching('^cancelled'), 'held 13500']);
  });

  it("holds for 30 minutes in all, whatever they add and whatever the offering's hold time", () => {
    const site = theatre().publish('booth', { holdSeconds: 3_600 });
    const visitor = site.take('show', TONIGHT);
    const deadlines = [14, 28].map((minute) => {
      site.now = NOW + minute * MINUTE;
      const added = site.take('show', TONIGHT, visitor);
      return [added, visitor].map((each) => (site.read(each).expiresAt - NOW) / MINUTE);
    });
    expect(deadlines).toEqual([
      [29, 29],
      [30, 30],
    ]);
    expect(site.read(site.take('booth', hours(5))).expiresAt).toBe(site.now + 30 * MINUTE);
    site.now = NOW + 30 * MINUTE;
    expect(reasonOf(site.take('show', TONIGHT, visitor))).toBe('cart_closed');
  });

  it('gains no time by going to checkout and back', () => {
    const site = theatre();
    const visitor = site.take('show', TONIGHT);
    const minutesHeld = () => (site.read(visitor).expiresAt - NOW) / MINUTE;
    const seen = [0, 10, 14].flatMap((minute) => {
      site.now = NOW + minute * MINUTE;
      const payment = site.checkOut(visitor);
      const whilePaying = minutesHeld();
      if (minute === 14) site.now = NOW + 20 * MINUTE;
      site.report(payment, 'canceled');
      return [whilePaying, minutesHeld()];
    });
    expect(seen).toEqual([45, 15, 45, 15, 45, 20]);
  });
});

test('a visitor who pays at the desk moves to a dearer time, and still pays there', () => {
  const site = new Site().publish('court', { payAtDesk: true, price: { ...eur(1_000), per: 'hour' } });
  const [atDesk, online] = [10, 20].map((hour) => site.take('court', hours(hour)));
  site.checkOut(atDesk, { payAtDesk: true });
  site.report(site.checkOut(online), 'succeeded');
  expect([site.moveByLink(atDesk, hours(10, 2)), site.read(atDesk).cost.total]).toEqual([undefined, 2_000]);
  expect(site.moveByLink(online, hours(20, 2)).amount).toBe(1_000);
});

describe('one network', () => {
  it.each([
    ['holds', {}, undefined],
    ['checkouts', {}, {}],
    ['free bookings', { price: undefined }, {}],
    ['bookings to be paid at the desk', { payAtDesk: true }, { payAtDesk: true }],
    ['requests', { approval: {}, price: undefined }, {}],
  ])('takes a third of 1,000 seats by %s, and leaves the rest to others', (_, offering, order) => {
    const site = theatre(offering);
    const got = upTo(100).map(() => {
      const visitor = site.take('show', { ...TONIGHT, quantity: 10 });
      if (order && visitor.cart) expect(site.checkOut(visitor, order)).not.toBeInstanceOf(Refusal);
      return visitor;
    });
    expect(taken(got)).toHaveLength(33);
    expect(reasonOf(site.take('show', { ...TONIGHT, quantity: 10 }, { network: 'other' }))).toBe('ok');
  });

  it('cannot get past that by enlarging small holds, and gets its share again once they lapse', () => {
    const site = theatre();
    const visitors = upTo(100).map(() => site.take('show', TONIGHT));
    for (const each of visitors)
      orRefusal(() => site.decide((context) => changeOwnLine(context, each, each.id, { quantity: 10 })));
    expect(site.slots('show')[at('20:00')]).toBe(1_000 - (100 + 25 * 9));
    site.now += 15 * MINUTE;
    expect(taken(upTo(40).map(() => site.take('show', { ...TONIGHT, quantity: 10 })))).toHaveLength(33);
  });

  it('can buy every seat, as a crowd that pays', () => {
    const site = theatre();
    for (let wave = 0; wave < 5; wave++) {
      const crowd = upTo(50).map(() => site.take('show', { ...TONIGHT, quantity: 4 }));
      for (const payment of crowd.map((each) => site.checkOut(each))) site.report(payment, 'succeeded');
    }
    expect(site.slots('show')[at('20:00')]).toBe(0);
  });

  it.each([
    ['in order', (all) => all],
    ['backwards', (all) => all.toReversed()],
    ['from both ends', (all) => all.toSorted((a, b) => Math.abs(b - 250) - Math.abs(a - 250))],
  ])("takes less than half of any of a court's weeks, %s and by either offering", (_, ordered) => {
    const site = new Site().publish('court', { timing: grid(60) }, { openingHours: daily('08:00', '22:00') });
    site.offering('any-length', { channels: ['site'], draws: [{ resourceId: 'court' }] });
    const open = upTo(21 * 24).filter((hour) => hour % 24 >= 8 && hour % 24 < 22);
    const got = ordered(open).filter(
      (hour) => site.take(hour % 2 ? 'court' : 'any-length', hours(hour)).cart,
    );
    const byWeek = upTo(15).map(
      (day) => got.filter((hour) => hour >= day * 24 && hour < (day + 7) * 24).length,
    );
    expect(Math.max(...byWeek)).toBeLessThan((7 * 14) / 2);
    expect(Math.max(...byWeek)).toBeGreaterThan(20);
  });

  it.each([
    ['a minute in each hour', {}, 1],
    ['short times with long buffers', { timing: grid(15, 60), bufferAfterMinutes: 45 }, 15],
  ])('leaves most hours of a week free, though it takes %s', (_, offering, minutes) => {
    const site = new Site().publish('studio', offering);
    const got = upTo(7 * 24).map((hour) => site.take('studio', hours(hour, minutes / 60)));
    expect(taken(got).length / got.length).toBeLessThan(0.5);
    expect(taken(got).length / got.length).toBeGreaterThan(0.2);
  });

  it('cannot get more by way of the waitlist, and a move of what it was offered', () => {
    const site = new Site().publish('room', { price: undefined, waitlist: { depth: 1 } });
    const offers = [24, 72, 120].map((hour) => site.offered('room', hours(hour)));
    for (const each of offers) site.accept(each);
    const moves = offers.map((each, index) => site.moveByLink(each, hours(24 + index * 48, 30)) ?? {});
    expect(moves.map(reasonOf)).toEqual(['ok', 'network', 'network']);
  });

  it('takes ten places in small weekly classes, and not ten in each', () => {
    const slots = [
      { startsAt: at('18:00'), endsAt: at('19:00'), capacity: 8, repeat: 'FREQ=WEEKLY;COUNT=10' },
    ];
    const site = new Site().publish('yoga', { timing: { type: 'slots', slots } }, { capacity: 30 });
    const got = upTo(10).map((week) =>
      site.take('yoga', { startsAt: NOW + 18 * HOUR + week * 7 * DAY, quantity: 5 }),
    );
    expect(taken(got)).toHaveLength(2);
  });

  it.each([1, 7, 30])("takes less than half of a guesthouse's season, in stays of %i nights", (length) => {
    const site = new Site().publish('rooms', STAY, { capacity: 6 });
    const stays = upTo(Math.floor(120 / length)).flatMap((index) =>
      upTo(3).map(() => site.take('rooms', { ...nights(1 + index * length, length), quantity: 2 })),
    );
    expect(taken(stays).length / stays.length).toBeLessThan(0.5);
    expect(taken(stays).length / stays.length).toBeGreaterThan(0.15);
  });

  it('books a long stay only where the offering says so, and only one', () => {
    const site = new Site().publish('room', STAY).publish('car');
    expect(reasonOf(site.take('room', nights(1, 31)))).toBe('length');
    expect(reasonOf(site.take('car', hours(1, 49)))).toBe('length');
    for (const id of ['a1', 'a2']) site.publish(id, { ...STAY, timing: { type: 'nights', maxNights: 200 } });
    expect(['a1', 'a2'].map((id) => reasonOf(site.take(id, nights(1, 180))))).toEqual(['ok', 'network']);
    expect(reasonOf(site.take('a2', nights(1, 2)))).toBe('ok');
  });

  it('waits for no more than it could hold', () => {
    const site = theatre({ waitlist: { depth: 100 } });
    site.hold('show', { startsAt: at('20:00'), quantity: 1_000 });
    const join = (index) => (context) =>
      queueForVisitor(
        context,
        { network: 'script' },
        { offeringId: 'show', customerId: `c${index}`, ...TONIGHT, quantity: 10 },
        site.newId,
      );
    expect(taken(upTo(40).map((index) => orRefusal(() => site.decide(join(index)))))).toHaveLength(33);
  });

  it('tries cards a hundred times an hour: three to an intent, and later one, after signing in', () => {
    const site = theatre();
    let attempts = 0;
    const tryCards = (how) => {
      const payment = site.checkOut(site.take('show', TONIGHT), {}, how);
      if (payment instanceof Refusal) return reasonOf(payment);
      const before = attempts;
      while (site.decline(payment, ++attempts) !== 'withdraw');
      return attempts - before;
    };
    expect(upTo(11).map(() => tryCards('typed'))).toEqual([...Array(10).fill(3), 'sign_in_required']);
    expect(upTo(71).map(() => tryCards('signed_in'))).toEqual([...Array(70).fill(1), 'payments']);
    site.now += HOUR;
    expect(tryCards('typed')).toBe(3);
  });

  it('tries no more cards than that on offers from the waitlist', () => {
    const site = new Site().publish('room', { waitlist: { depth: 1 } });
    let attempts = 0;
    const answers = upTo(81).map((hour) => {
      const offer = site.offered('room', hours(48 + hour));
      const payment = site.accept(offer);
      if (!(payment instanceof Refusal)) while (site.decline(payment, ++attempts) !== 'withdraw');
      site.act(cancelBooking, offer);
      return reasonOf(payment);
    });
    expect([attempts, answers.at(-1)]).toEqual([100, 'payments']);
  });

  it('cannot gather intents for balances either', () => {
    const site = new Site().publish('show', { ...SHOW, payAtDesk: true }, { capacity: 2_000 });
    const payments = upTo(501).map(() => {
      const visitor = site.take('show', TONIGHT);
      site.checkOut(visitor, { payAtDesk: true });
      return site.payByLink((it) => askForBalance(it, CUSTOMER, visitor.id, { check }));
    });
    expect([taken(payments).length, reasonOf(payments.at(-1))]).toEqual([500, 'network']);
  });

  it('cannot gather intents to try cards on', () => {
    const site = theatre();
    const payments = upTo(201).map(() => site.checkOut(site.take('show', TONIGHT)));
    expect([taken(payments).length, reasonOf(payments.at(-1))]).toEqual([200, 'sign_in_required']);
    site.now += 45 * MINUTE;
    expect(site.stepOf(payments[0])).toBe('withdraw');
  });
});

it('takes names from anywhere, and nothing that could lead a reader elsewhere', () => {
  const passes = (name) => TypedName.safeParse(name).success;
  const names = [
    'Zoë O’Example-Beispiel',
    'J.R. Example Jr.',
    '山田 太郎',
    'محمد مثال',
    'Studio 54 & Co',
    'अनुष्का',
  ];
  const others = [
    'prize.example',
    'https://x',
    'a@b',
    'Call 0800 123 456',
    'A\nB',
    '<b>',
    'prize。example',
    'x'.repeat(61),
  ];
  expect([names.filter((name) => !passes(name)), others.filter(passes)]).toEqual([[], []]);
});
