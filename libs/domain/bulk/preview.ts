/** A bulk action is previewed by doing it, on states that are then thrown away. */
import { type Decision, DecisionContext, streamId } from '../decision-context.js';
import { Offering } from '../offering/offering.js';
import { entriesOn, isWaiting } from '../waitlist/entry.js';
import { whyUnservable } from '../waitlist/servable.js';
import type { Intention } from './bulk-action.js';

/** A rehearsal that lasts over many reads, so that sales go on between them. Each part sees what those before it did. */
export class LongRehearsal {
  private readonly states = new Map<string, unknown>();

  constructor(private readonly read: <Result>(look: Decision<Result>) => Promise<Result>) {}

  async run<Result>(decide: Decision<Result>): Promise<Result> {
    const { result, states } = await this.read((real) => {
      const context = new DecisionContext(real.now, (type, stream, likelyNew) => {
        if (this.states.has(stream)) return this.states.get(stream);
        const id = streamId(type, stream)!;
        // Without the hint, a decision that makes up an id would be run again, and make up another, for ever.
        return likelyNew ? real.readNew(type, id) : real.read(type, id);
      });
      return { result: decide(context), states: context.states };
    });
    for (const [stream, state] of states) this.states.set(stream, state);
    return result;
  }
}

/** How many on the waitlist can no longer be served, once the time is closed. The queue ends their entries, and tells them. */
export function waitingInVain(context: DecisionContext, intention: Intention) {
  if (intention.kind === 'message') return 0;
  const { resourceIds } =
    intention.kind === 'reschedule' ? context.read(Offering, intention.offeringId)! : intention;
  return entriesOn(context, resourceIds).filter(
    (entry) => isWaiting(entry) && whyUnservable(context, entry) === 'not_offered',
  ).length;
}
