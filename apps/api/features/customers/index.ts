/** What other features may use of this one. */
export { CustomerDetails, customerView, CustomerView, PathCustomerId } from './customers.schemas.js';
