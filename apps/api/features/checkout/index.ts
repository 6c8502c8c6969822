/** What other features may use of this one. */
export { CheckOut, PayBalance } from './checkout.commands.js';
