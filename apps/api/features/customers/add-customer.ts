import { isSamePerson } from '#libs/domain/customer/same-person.js';
import { Buses, Command, type WithRequest } from '../../platform/core/buses.js';
import { newId } from '../../platform/core/ids.js';
import type { Saved } from '../../platform/http/editing.js';
import { SearchCustomers } from './customer-search.query.js';
import { SaveCustomer } from './customers.handlers.js';
import type { CustomerView, NewCustomer } from './customers.schemas.js';

/** Finds the person among those whom the caller may see, or else makes a customer with a new id. */
@Command()
export class AddCustomer {
  constructor(private readonly buses: Buses) {}

  async execute({ request, details }: WithRequest<{ details: NewCustomer }>): Promise<Saved<CustomerView>> {
    const { email } = details;
    const { items = [] } = email
      ? await this.buses.send(SearchCustomers, { request, query: { email, limit: 1_000 } })
      : {};
    const known = items.find((each) => isSamePerson(each, details, request.caller));
    return this.buses.send(SaveCustomer, {
      request,
      id: known?.id ?? newId(),
      edit: (_, current) => {
        if (!current) return details;
        const { name, email, phone } = current.view as CustomerView;
        return { name, email, phone: details.phone ?? phone };
      },
    });
  }
}
