/** What other features may use of this one. */
export { CheckOut, Collector, PayBalance } from './checkout.commands.js';
export { CheckoutModule } from './checkout.module.js';
