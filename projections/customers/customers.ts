import { Customer } from '#libs/domain/customer/customer.js';
import { keepStates, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    /** `details` are sealed, here as in the log. */
    customers: { id: string; details: string | null; state: Customer };
  }
}

export const customers: Projection = {
  tables: 'create table customers (id text collate "C" primary key, details text, state json not null);',
  apply: keepStates('customers', Customer, ({ details }) => ({ details })),
};
