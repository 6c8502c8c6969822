/** What staff ask of a bulk action. The work itself is in `steps.ts`. */
import { may, type Principal } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { defineResource } from '../editing/manage-resource.js';
import { offeringFor, zoneOf } from '../offering/offering.js';
import { forbidden, invalid, notFound, Refusal } from '../refusal.js';
import { reachesResource } from '../resource/reach.js';
import { exists, Resource, ResourceDefinition } from '../resource/resource.js';
import { BulkAction, bulkActionFor, type Intention, type IntentionTo, recordBulk } from './bulk-action.js';
import { moveSlot } from './move-slot.js';
import { listBookings } from './steps.js';

/** Closing is in the same append as the intention, so no hold or offer can come between the two. */
export function requestBulkAction(
  context: DecisionContext,
  { actor, caller }: { actor: string; caller: Principal },
  intention: Intention,
  newId: () => string,
): BulkAction {
  if (intention.kind !== 'message' && !may(caller, 'catalogue.edit'))
    throw forbidden('Only those who can edit the catalogue can close a time or move a slot.');
  const timeZone = checkSubjects(context, caller, intention);
  if (intention.kind === 'reschedule') moveSlot(context, caller, intention);
  else if (intention.kind !== 'message') close(context, caller, intention);

  let actionId = newId();
  while (context.readNew(BulkAction, actionId)) actionId = newId();
  const by = { actor, role: caller.role, ownerId: caller.ownerId };
  return recordBulk(context, actionId, {
    type: 'BulkActionRequested',
    data: { actionId, intention, timeZone, by },
  });
}

/** Refuses what is not the caller's, and returns the zone in which to speak of the time. */
function checkSubjects(
  context: DecisionContext,
  caller: Principal,
  { resourceIds = [], offeringId }: { resourceIds?: string[]; offeringId?: string },
) {
  const resources = context.readAll(Resource, resourceIds);
  const unknown = resourceIds.find(
    (id, index) => !exists(resources[index]!) || !reachesResource(context, caller, id),
  );
  if (unknown) throw notFound('resource', unknown);
  return offeringId
    ? zoneOf(context, offeringFor(context, caller, offeringId))
    : resources[0]!.definition!.timeZone;
}

function close(
  context: DecisionContext,
  caller: Principal,
  { resourceIds, startsAt, endsAt, reason }: IntentionTo<'cancel' | 'relocate'>,
) {
  for (const id of resourceIds) {
    const definition = context.read(Resource, id).definition!;
    const { closures: before = [], name } = definition;
    if (before.some((each) => each.startsAt <= startsAt && endsAt <= each.endsAt)) continue;
    const closures = [...before, { startsAt, endsAt, reason }];
    if (!ResourceDefinition.shape.closures.safeEncode(closures).success)
      throw invalid(
        'resourceIds',
        `"${name}" has as many closures as it can have. Remove some old ones first`,
      );
    defineResource(context, caller, id, { ...definition, closures });
  }
}

/** Tries the bookings that failed again, as when a court has come free since. */
export function retryBulkAction(context: DecisionContext, caller: Principal, id: string): BulkAction {
  const action = bulkActionFor(context, caller, id);
  if (!action.finishedAt || !action.failed.length) return action;
  recordBulk(context, id, { type: 'BulkActionRetried', data: {} });
  return listBookings(
    context,
    id,
    action.failed.map(({ bookingId }) => ({ id: bookingId })),
  );
}

export function dismissBulkAction(context: DecisionContext, caller: Principal, id: string): BulkAction {
  const action = bulkActionFor(context, caller, id);
  if (!action.finishedAt)
    throw new Refusal('invalid_transition', 'The bulk action is still running. Wait until it has finished.');
  if (action.dismissed || !action.failed.length) return action;
  return recordBulk(context, id, { type: 'BulkActionDismissed', data: {} });
}
