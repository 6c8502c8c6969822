import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { oneAtATime } from '#libs/database/pool.js';
import { Customer } from '#libs/domain/customer/customer.js';
import { isUnchangedBy } from '#libs/domain/customer/same-person.js';
import { NewCustomers } from '#libs/visitors/new-customers.js';
import { Buses } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { Database } from '../../platform/installation/database.js';
import { type CustomerView, SaveCustomer, SearchCustomers } from '../customers/index.js';
import type { TypedDetails } from './public.schemas.js';

export interface ProvenAddress {
  readonly email: string;
  /** All who have it. The first is the one that a sign-in stands for. */
  readonly customers: readonly CustomerView[];
}

/** Finds or makes the customer for a visitor. It never changes one that exists. */
@Injectable()
export class SiteCustomers {
  constructor(
    private readonly buses: Buses,
    private readonly runner: CommandRunner,
    private readonly readModels: ReadModels,
    private readonly database: Database,
    private readonly newCustomers: NewCustomers,
    private readonly clock: Clock,
  ) {}

  /**
   * A member comes first, and otherwise whoever has had the address longest. The name plays no part, or typing
   * another would get around a limit.
   */
  async withAddress(request: RequestContext, email: string) {
    const all: CustomerView[] = [];
    for (let after: string | null = ''; after !== null;) {
      const query: { email: string; limit: number; after: string } = { email, limit: 100, after };
      const page = await this.buses.send(SearchCustomers, { request, query });
      all.push(...page.items);
      after = page.next;
    }
    if (all.length < 2) return all;
    const ids = all.map(({ id }) => id);
    const states = await this.runner.read((context) => context.readAll(Customer, ids));
    const since = ({ id }: CustomerView) => states[ids.indexOf(id)]!.addressSince ?? 0;
    return all.sort((a, b) => Math.sign(b.groups.length) - Math.sign(a.groups.length) || since(a) - since(b));
  }

  /** For an address that was only typed. A customer is reused only if all that was typed is already theirs. */
  async forTyped(request: RequestContext, details: TypedDetails) {
    const known = await this.withAddress(request, details.email);
    return this.firstOrNew(
      request,
      details,
      known.filter((each) => isUnchangedBy(each, details)),
    );
  }

  /** The lock keeps two checkouts at once from making two customers, each with a limit of their own. */
  async forProven(
    request: RequestContext,
    { email, customers: [known] }: ProvenAddress,
    details: TypedDetails,
  ) {
    if (known && (await this.newCustomers.use(known.id, this.clock.now()))) return known.id;
    return oneAtATime(this.database.locks, hash('sha256', email), async () => {
      await this.readModels.upToDate();
      return this.firstOrNew(request, details, await this.withAddress(request, email));
    });
  }

  private async firstOrNew(request: RequestContext, details: TypedDetails, known: CustomerView[]) {
    for (const { id } of known) if (await this.newCustomers.use(id, this.clock.now())) return id;
    const id = newId();
    await this.newCustomers.add(id, this.clock.now());
    await this.buses.send(SaveCustomer, {
      request: { ...request, idempotency: undefined },
      id,
      edit: () => details,
    });
    return id;
  }
}
