import { CUSTOMER } from '#libs/domain/access/caller.js';
import { doWhatIsDue } from '#libs/domain/booking/due.js';
import { placeHold } from '#libs/domain/booking/place-hold.js';
import { cartOf, readBooking, readPayment } from '#libs/domain/cart/cart.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { defineOffering } from '#libs/domain/offering/define-offering.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { askForBalance, checkOut } from '#libs/domain/payment/checkout.js';
import { nextStep } from '#libs/domain/payment/next-step.js';
import { noteIntent, openPayment } from '#libs/domain/payment/stripe-facts.js';
import { orRefusal } from '#libs/domain/refusal.js';
import { defineResource } from '#libs/domain/resource/manage-resource.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { Books } from './books.js';
import { DAY, HOUR, unique } from './catalogue.js';

export const ADMIN = { role: 'admin' };

export const eur = (amount) => ({ amount, currency: 'EUR' });

const anyAmount = () => undefined;

/** `Books` with a shop in them. The test plays Stripe, by reporting what became of each intent. */
export class Till extends Books {
  /** Of every booking, unless the test says otherwise. It lasts two hours. */
  startsAt = this.now + 10 * DAY;

  sell(offering = {}, capacity = 1) {
    const id = unique('thing');
    const definition = { name: id, draws: [{ resourceId: id }], price: eur(10_000), ...offering };
    this.decide((ledger) => {
      defineResource(ledger, ADMIN, id, ResourceDefinition.parse({ name: id, capacity }));
      defineOffering(ledger, ADMIN, id, OfferingDefinition.parse(definition));
    });
    return id;
  }

  hold(offeringId = this.sell(), fields = {}) {
    const { startsAt } = this;
    const request = { offeringId, customerId: 'ann', quantity: 1, startsAt, endsAt: startsAt + 2 * HOUR };
    return this.decide((ledger) => placeHold(ledger, CUSTOMER, { ...request, ...fields }, this.newId));
  }

  /** Runs one of the decisions about a booking. */
  ask(decision, { id }, input = {}, caller = ADMIN) {
    return this.decide((ledger) => decision(ledger, caller, id, input));
  }

  /** The code of the refusal, if it is refused. */
  refusal(...asked) {
    return orRefusal(() => this.ask(...asked)).code;
  }

  checkOut({ id }, options = {}) {
    return this.open(
      this.decide((ledger) => checkOut(ledger, CUSTOMER, cartIdOf(id), { check: anyAmount, ...options }))
        .payment,
    );
  }

  askForBalance(booking) {
    return this.open(this.ask(askForBalance, booking, { check: anyAmount }).payment);
  }

  open(payment) {
    return payment && this.decide((ledger) => openPayment(ledger, payment.id, `pi_${payment.id}`));
  }

  report({ id: paymentId, intentId: id, amount, currency }, status, changes = {}) {
    const amounts = { amountReceived: amount, amountCapturable: amount, currency };
    const intent = { id, status, ...amounts, customerId: 'cus_1', paymentMethodId: 'pm_1', ...changes };
    return this.decide((ledger) => noteIntent(ledger, paymentId, intent));
  }

  /** A booking of a new offering, with what is due up front paid online. */
  paid(offering = {}, fields = {}) {
    const booking = this.hold(this.sell(offering), fields);
    this.report(this.checkOut(booking), 'succeeded');
    return this.booking(booking);
  }

  /** Moves the clock to an instant, and sweeps one booking. */
  sweep({ id }, now = this.now) {
    this.now = now;
    this.decide((ledger) => doWhatIsDue(ledger, id));
    return this.booking({ id });
  }

  booking = ({ id }) => this.decide((ledger) => readBooking(ledger, id));

  payment = ({ id }) => this.decide((ledger) => readPayment(ledger, id));

  payments = ({ id }) => this.decide((ledger) => cartOf(ledger, id).payments);

  step = (payment) => this.decide((ledger) => nextStep(ledger, this.payment(payment)));

  /** Every refund in the cart, as `[amount, status]`. */
  refunds = (inCart) =>
    this.payments(inCart).flatMap(({ refunds }) => refunds.map(({ amount, status }) => [amount, status]));
}
