import type { DecisionContext } from '../decision-context.js';
import type { Offering } from '../offering/offering.js';
import { entriesOn, isWaiting, leaveQueues, recordEntry, voidEntry } from './entry.js';
import { joinQueues, waitersFor } from './queue.js';

/** Entries keep their places when an offering gains a resource or a buffer, but cannot wait for something else. */
export function followOffering(context: DecisionContext, before: Offering, after: Offering) {
  const stillDrawn = before.resourceIds.every((id) => after.resourceIds.includes(id));
  const sameThing =
    after.waitlist && !after.archived && stillDrawn && before.timing.type === after.timing.type;
  for (const entry of entriesOn(context, before.resourceIds)) {
    if (entry.offeringId !== before.id || !isWaiting(entry)) continue;
    if (!sameThing) voidEntry(context, entry, 'offering_changed');
    else if (JSON.stringify(waitersFor(before, entry)) !== JSON.stringify(waitersFor(after, entry))) {
      leaveQueues(context, entry);
      recordEntry(context, entry, { type: 'EntryRequeued', data: { resourceIds: [...after.resourceIds] } });
      joinQueues(context, after, entry);
    }
  }
}
