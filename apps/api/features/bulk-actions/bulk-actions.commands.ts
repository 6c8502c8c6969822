import type { Principal } from '#libs/domain/access/principal.js';
import type { BulkAction, Intention } from '#libs/domain/bulk/bulk-action.js';
import { requireRoomForAll } from '#libs/domain/bulk/move-slot.js';
import { requestBulkAction } from '#libs/domain/bulk/request.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { type BulkActionView, bulkActionView } from './bulk-actions.schemas.js';
import { Previewer } from './previewer.js';

@Command()
export class RequestBulkAction {
  constructor(
    private readonly runner: CommandRunner,
    private readonly previewer: Previewer,
  ) {}

  async execute({ request, intention }: WithRequest<{ intention: Intention }>): Promise<BulkActionView> {
    const isNew = await this.runner.prepare(request, () => true);
    if (isNew && intention.kind === 'reschedule')
      requireRoomForAll(await this.previewer.preview(request, intention));
    else if (isNew) await this.previewer.begin(request, intention);
    return this.runner.commit(request, (context) =>
      bulkActionView(requestBulkAction(context, request, intention, newId)),
    );
  }
}

@Command()
export class ChangeBulkAction {
  constructor(private readonly runner: CommandRunner) {}

  execute({
    request,
    id,
    decide,
  }: WithRequest<{
    id: string;
    decide: (context: DecisionContext, caller: Principal, id: string) => BulkAction;
  }>): Promise<BulkActionView> {
    return this.runner.commit(request, (context) => bulkActionView(decide(context, request.caller, id)));
  }
}
