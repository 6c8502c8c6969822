import { readBooking, lockOf } from '#libs/domain/cart/cart.js';
import { noteIntent, openPayment } from '#libs/domain/collecting/stripe-facts.js';
import { setGroups } from '#libs/domain/customer/customer.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { definePromoCode, PromoDefinition } from '#libs/domain/promo/promo-code.js';
import { orRefusal, Refusal } from '#libs/domain/refusal.js';
import { checkOutAs } from '#libs/domain/visitors/buying.js';
import { changeOwnLine, holdForVisitor, removeOwnLine, setOwnCode } from '#libs/domain/visitors/shopping.js';
import { ownCart } from '#libs/domain/visitors/visitor.js';
import { Dice } from '../../simulation/shared/dice.js';
import { faultIn, Journal } from '../audit/journal.js';
import { DAY, HOUR, MINUTE } from '../support/catalogue.js';
import { sized } from '../support/size.js';
import { eur } from './support.js';

const CUSTOMERS = ['member', 'ann', 'bob'];

function openShop() {
  const journal = new Journal();
  const price = { ...eur(2_000), rules: [{ group: 'members', amount: 500 }] };
  const offerings = {
    open: {},
    limited: { perCustomerLimit: 3, perCustomerLimitScope: 'day', holdSeconds: 300 },
  };
  journal.resource('hall', 12);
  for (const [id, fields] of Object.entries(offerings))
    journal.offering(id, {
      draws: [{ resourceId: 'hall' }],
      channels: ['site'],
      payAtDesk: true,
      price,
      ...fields,
    });
  journal.decide((context) => {
    setGroups(context, { role: 'admin' }, 'member', ['members']);
    definePromoCode(context, 'ONCE', PromoDefinition.parse({ percentOff: 10, maxUsesPerCustomer: 1 }));
    definePromoCode(context, 'FEW', PromoDefinition.parse({ amountOff: eur(300), maxUses: 20 }));
  });
  return journal;
}

/** What a visitor, Stripe or the sweeper may do next with one cart. */
function stepsFor(journal, dice, visitor, { bookings, payments }) {
  const line = () => dice.oneOf(...bookings).id;
  const report = (status) => (context) => {
    const lock = lockOf({ payments });
    if (!lock) return;
    const { id, amount, currency } = lock;
    openPayment(context, id, `pi_${id}`);
    const fault = noteIntent(context, id, { id: `pi_${id}`, status, amountReceived: amount, currency });
    if (fault) throw fault;
  };
  const checkOut = (context) => {
    const { customerId = dice.oneOf(...CUSTOMERS) } = visitor;
    const owner = { customerId, how: visitor.customerId ? 'signed_in' : 'typed' };
    checkOutAs(context, visitor, owner, { check: () => undefined, payAtDesk: dice.chance(0.1) });
  };
  return [
    (context) => hold(context, journal, dice, visitor),
    (context) => changeOwnLine(context, visitor, line(), { quantity: dice.between(1, 4) }),
    (context) => removeOwnLine(context, visitor, line()),
    (context) => setOwnCode(context, visitor, dice.oneOf('ONCE', 'FEW', undefined)),
    (context) => doWhatIsDue(context, line()),
    ...[checkOut, checkOut, checkOut],
    ...['canceled', 'canceled', 'requires_action', 'succeeded'].map(report),
  ];
}

function hold(context, journal, dice, visitor) {
  const startsAt = journal.now - (journal.now % DAY) + dice.between(2, 9) * DAY;
  const wanted = { offeringId: dice.oneOf('open', 'limited'), startsAt, endsAt: startsAt + HOUR };
  const tokenHash = journal.newId();
  return { ...holdForVisitor(context, visitor, wanted, { tokenHash, newId: journal.newId }), tokenHash };
}

it.each(Array.from({ length: sized(4, 100) }, (_, index) => index + 4))(
  'keeps the log right, and member prices with the member, whatever visitors do (seed %i)',
  (seed) => {
    const [journal, dice, carts] = [openShop(), new Dice(seed), []];
    for (let step = 0; step < 600; step++) {
      journal.now += dice.between(0, MINUTE);
      const visitor = {
        network: dice.oneOf('a', 'b'),
        customerId: dice.oneOf(undefined, undefined, ...CUSTOMERS),
      };
      if (!carts.length || dice.chance(0.1)) {
        const held = orRefusal(() => journal.decide((context) => hold(context, journal, dice, visitor)));
        if (!(held instanceof Refusal)) carts.push({ id: cartIdOf(held.id), tokenHash: held.tokenHash });
        continue;
      }
      visitor.cart = dice.oneOf(...carts.slice(-4));
      const cart = journal.decide((context) => ownCart(context, visitor));
      orRefusal(() => journal.decide(dice.oneOf(...stepsFor(journal, dice, visitor, cart))));
    }
    expect(faultIn(journal.log)).toBe('none');

    const sold = journal.log
      .filter(({ type }) => type === 'BookingConfirmed')
      .map(({ data }) => journal.decide((context) => readBooking(context, data.bookingId)));
    expect(sold.length).toBeGreaterThan(0);
    for (const { customerId, visit, cost, offeringId } of sold) {
      const isSignedIn = visit.owner === 'signed_in';
      expect(CUSTOMERS).toContain(customerId);
      expect(cost.lines[0].unitAmount).toBe(isSignedIn && customerId === 'member' ? 500 : 2_000);
      expect(isSignedIn || offeringId === 'open').toBe(true);
    }
  },
);
