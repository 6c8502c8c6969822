import { hash } from 'node:crypto';
import { oneAtATime } from '#libs/database/pool.js';
import { isSamePerson } from '#libs/domain/customer/same-person.js';
import { Buses, Command, type WithRequest } from '../../platform/core/buses.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { Saved } from '../../platform/http/editing.js';
import { Database } from '../../platform/installation/database.js';
import { type CustomersQuery, SearchCustomers } from './customer-search.query.js';
import { SaveCustomer } from './customers.handlers.js';
import type { CustomerView, NewCustomer } from './customers.schemas.js';

type Addition = WithRequest<{ details: NewCustomer }>;

/** Finds the person among those whom the caller may see, or else makes a customer with a new id. */
@Command()
export class AddCustomer {
  constructor(
    private readonly buses: Buses,
    private readonly database: Database,
    private readonly readModels: ReadModels,
  ) {}

  /** A lock, because a stream that was named after an address would outlive its erasure. */
  execute(addition: Addition): Promise<Saved<CustomerView>> {
    const { email } = addition.details;
    if (!email) return this.save(addition);
    return oneAtATime(this.database.locks, hash('sha256', email.toLowerCase()), async () =>
      this.save(addition, await this.find(addition, email)),
    );
  }

  private async find({ request, details }: Addition, email: string) {
    // Whoever had the lock before may be on another node.
    await this.readModels.upToDate();
    for (let after: string | null = ''; after !== null;) {
      const query: CustomersQuery = { email, limit: 1_000, after };
      const { items, next } = await this.buses.send(SearchCustomers, { request, query });
      const known = items.find((each) => isSamePerson(each, details, request.caller));
      if (known) return known.id;
      after = next;
    }
    return undefined;
  }

  private save({ request, details }: Addition, knownId?: string) {
    return this.buses.send(SaveCustomer, {
      request,
      id: knownId ?? newId(),
      isNew: !knownId,
      edit: (_, current) => {
        if (!current) return details;
        const { name, email, phone, locale, metadata } = current.view as CustomerView;
        return { name, email, phone: details.phone ?? phone, locale: details.locale ?? locale, metadata };
      },
    });
  }
}
