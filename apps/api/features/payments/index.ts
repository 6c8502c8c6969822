/** What other features may use of this one. */
export { CartLocks } from './cart-locks.js';
export {
  listedPaymentView,
  ListedPaymentView,
  paymentFilterIn,
  PaymentFilters,
} from './payment-reports.schemas.js';
export { PaymentsModule } from './payments.module.js';
export {
  BalanceAsked,
  CashTaken,
  NewRefund,
  PaymentAsk,
  PaymentView,
  paymentView,
} from './payments.schemas.js';
export { StripeCalls } from './stripe-calls.js';
export { notChargeable, StripeConnection } from './stripe-connection.js';
