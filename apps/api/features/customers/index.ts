/** What other features may use of this one. */
export { CustomerDetails, customerView, CustomerView, PathCustomerId } from './customers.schemas.js';
export { SearchCustomers } from './customer-search.query.js';
export { EraseCustomer, SaveCustomer } from './customers.handlers.js';
