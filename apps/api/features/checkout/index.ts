/** What other features may use of this one. */
export { Collector } from './checkout.commands.js';
export { CheckoutModule } from './checkout.module.js';
