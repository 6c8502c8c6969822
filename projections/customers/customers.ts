import { Customer, CUSTOMER_EVENTS } from '#libs/domain/customer/customer.js';
import { keepStates, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    /** `details` are encrypted, here as in the log. */
    customers: {
      id: string;
      details: string | null;
      added_by: string | null;
      added_for: readonly string[] | null;
      groups: string[] | null;
      state: Customer;
    };
  }
}

export const customers: Projection = {
  eventTypes: Object.keys(CUSTOMER_EVENTS),
  tables: `
    create table customers (id text collate "C" primary key, details text, added_by text, added_for text[], groups text[], state json not null);
    create index on customers using gin (groups) where groups is not null;
    create index on customers (added_by) where added_by is not null;`,
  apply: keepStates('customers', Customer, ({ details, addedBy, addedFor, groups }) => ({
    details,
    added_by: addedBy,
    added_for: addedFor,
    groups: groups?.length ? groups : null,
  })),
};
