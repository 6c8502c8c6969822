import { Command, CommandBus, CommandHandler, QueryBus } from '@nestjs/cqrs';
import { isSamePerson } from '#libs/domain/customer/same-person.js';
import type { Call } from '../core/call.js';
import { newId } from '../core/ids.js';
import { SearchCustomers } from '../dashboard/customer-search.query.js';
import type { Saved } from '../http/editing.js';
import { SaveCustomer } from './customers.handlers.js';
import type { CustomerView, NewCustomer } from './customers.schemas.js';

export class AddCustomer extends Command<Saved<CustomerView>> {
  constructor(
    readonly call: Call,
    readonly details: NewCustomer,
  ) {
    super();
  }
}

/** Finds the person among those whom the caller may see, or else makes a customer with a new id. */
@CommandHandler(AddCustomer)
export class AddCustomerHandler {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute({ call, details }: AddCustomer) {
    const { email } = details;
    const { items = [] } = email
      ? await this.queries.execute(new SearchCustomers(call, { email, limit: 1_000 }))
      : {};
    const known = items.find((each) => isSamePerson(each, details, call.caller));
    return this.commands.execute(
      new SaveCustomer(call, known?.id ?? newId(), (_, current) => {
        if (!current) return details;
        const { name, email, phone } = current.view as CustomerView;
        return { name, email, phone: details.phone ?? phone };
      }),
    );
  }
}
