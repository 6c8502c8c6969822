import { CUSTOMER } from '#libs/domain/access/principal.js';
import { cartOf, readBooking, readPayment } from '#libs/domain/cart/cart.js';
import { askForBalance, checkOut } from '#libs/domain/collecting/checkout.js';
import { nextStep } from '#libs/domain/collecting/next-step.js';
import { noteIntent, openPayment } from '#libs/domain/collecting/stripe-facts.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { orRefusal } from '#libs/domain/refusal.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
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
    this.decide((context) => {
      defineResource(context, ADMIN, id, ResourceDefinition.parse({ name: id, capacity }));
      defineOffering(context, ADMIN, id, OfferingDefinition.parse(definition));
    });
    return id;
  }

  hold(offeringId = this.sell(), fields = {}) {
    const { startsAt } = this;
    const request = { offeringId, customerId: 'ann', quantity: 1, startsAt, endsAt: startsAt + 2 * HOUR };
    return this.decide((context) => placeHold(context, CUSTOMER, { ...request, ...fields }, this.newId));
  }

  /** Runs one of the decisions about a booking. */
  ask(decision, { id }, input = {}, caller = ADMIN) {
    return this.decide((context) => decision(context, caller, id, input));
  }

  /** The code of the refusal, if it is refused. */
  refusal(...asked) {
    return orRefusal(() => this.ask(...asked)).code;
  }

  checkOut({ id }, options = {}) {
    return this.open(
      this.decide((context) => checkOut(context, CUSTOMER, cartIdOf(id), { check: anyAmount, ...options }))
        .payment,
    );
  }

  askForBalance(booking) {
    return this.open(this.ask(askForBalance, booking, { check: anyAmount }).payment);
  }

  open(payment) {
    return payment && this.decide((context) => openPayment(context, payment.id, `pi_${payment.id}`));
  }

  report({ id: paymentId, intentId: id, amount, currency }, status, changes = {}) {
    const amounts = { amountReceived: amount, amountCapturable: amount, currency };
    const intent = { id, status, ...amounts, customerId: 'cus_1', paymentMethodId: 'pm_1', ...changes };
    return this.decide((context) => noteIntent(context, paymentId, intent));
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
    this.decide((context) => doWhatIsDue(context, id));
    return this.booking({ id });
  }

  booking = ({ id }) => this.decide((context) => readBooking(context, id));

  payment = ({ id }) => this.decide((context) => readPayment(context, id));

  payments = ({ id }) => this.decide((context) => cartOf(context, id).payments);

  step = (payment) => this.decide((context) => nextStep(context, this.payment(payment)));

  /** Every refund in the cart, as `[amount, status]`. */
  refunds = (inCart) =>
    this.payments(inCart).flatMap(({ refunds }) => refunds.map(({ amount, status }) => [amount, status]));
}
