import { scopeOf } from '#libs/domain/access/principal.js';
import { bulkActionFor, type Intention } from '#libs/domain/bulk/bulk-action.js';
import { listBulkActions } from '#projections/bulk-actions/queries.js';
import { mapPage, type Page } from '#projections/paging.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { ReadModels } from '../../platform/core/read-models.js';
import {
  type BulkActionsQuery,
  type BulkActionView,
  bulkActionView,
  MAX_PROBLEMS_IN_LIST,
} from './bulk-actions.schemas.js';
import { Previewer } from './previewer.js';

@Query()
export class PreviewBulkAction {
  constructor(private readonly previewer: Previewer) {}

  execute({ request, intention }: WithRequest<{ intention: Intention }>): Promise<BulkActionView> {
    return this.previewer.preview(request, intention);
  }
}

@Query()
export class GetBulkAction {
  constructor(private readonly runner: CommandRunner) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<BulkActionView> {
    return bulkActionView(await this.runner.read((context) => bulkActionFor(context, request.caller, id)));
  }
}

@Query()
export class ListBulkActions {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ request, query }: WithRequest<{ query: BulkActionsQuery }>): Promise<Page<BulkActionView>> {
    const filter = { needsAttention: query.needsAttention, scope: scopeOf(request.caller) };
    const page = await listBulkActions(await this.readModels.current(request), filter, query);
    return mapPage(page, (action) => bulkActionView(action, MAX_PROBLEMS_IN_LIST));
  }
}
