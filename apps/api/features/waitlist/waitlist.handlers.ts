import { requireOneCustomer } from '#libs/domain/access/listing.js';
import { type Principal, scopeOf } from '#libs/domain/access/principal.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { candidatesOf } from '#libs/domain/offering/definition.js';
import { offeringFor } from '#libs/domain/offering/offering.js';
import { joinWaitlist } from '#libs/domain/queueing/join.js';
import { notFound } from '#libs/domain/refusal.js';
import type { Entry } from '#libs/domain/waitlist/entry.js';
import { Vault } from '#libs/privacy/vault.js';
import type { Page } from '#projections/paging.js';
import { findEntry, listEntries } from '#projections/waitlist/queries.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { Finder } from '../../platform/core/finder.js';
import { newId } from '../../platform/core/ids.js';
import { ReadModels } from '../../platform/core/read-models.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import {
  type EntriesQuery,
  type EntryView,
  entryView,
  entryViews,
  type NewEntry,
} from './waitlist.schemas.js';

@Command()
export class JoinWaitlist {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly finder: Finder,
    private readonly clock: Clock,
  ) {}

  async execute({ request, entry }: WithRequest<{ entry: NewEntry }>): Promise<EntryView> {
    const entryRequest = {
      ...entry,
      message: await this.vault.encrypt(entry.customerId, entry.message),
      possibleStays: entry.behindOccupant ? await this.runningStays(request, entry.offeringId) : undefined,
    };
    const joined = await this.runner.commit(request, (context) =>
      joinWaitlist(context, request.caller, entryRequest, newId),
    );
    return entryView(this.vault, joined);
  }

  private async runningStays(request: RequestContext, offeringId: string) {
    const { draws } = await this.runner.read((context) => offeringFor(context, request.caller, offeringId));
    const stays = candidatesOf(draws[0]!).map((id) =>
      this.finder.runningStays(request, id, this.clock.now()),
    );
    return (await Promise.all(stays)).flat();
  }
}

@Command()
export class ChangeEntry {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({
    request,
    id,
    decide,
  }: WithRequest<{
    id: string;
    decide: (context: DecisionContext, caller: Principal, id: string) => Entry;
  }>): Promise<EntryView> {
    return entryView(
      this.vault,
      await this.runner.commit(request, (context) => decide(context, request.caller, id)),
    );
  }
}

@Query()
export class GetEntry {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<EntryView> {
    const entry = await findEntry(await this.readModels.current(request), {
      id,
      scope: scopeOf(request.caller),
    });
    if (!entry) throw notFound('waitlist entry', id);
    return entryView(this.vault, entry);
  }
}

@Query()
export class ListEntries {
  constructor(
    private readonly readModels: ReadModels,
    private readonly vault: Vault,
  ) {}

  async execute({ request, query }: WithRequest<{ query: EntriesQuery }>): Promise<Page<EntryView>> {
    requireOneCustomer(request.caller, query);
    const filter = { ...query, scope: scopeOf(request.caller) };
    const { items, next } = await listEntries(await this.readModels.current(request), filter, query);
    return { items: await entryViews(this.vault, items), next };
  }
}
