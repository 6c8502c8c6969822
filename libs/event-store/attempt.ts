import { type Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { type Folded, unwritten } from './state-cache.js';

export interface Attempt<Result> {
  readonly context: DecisionContext;
  readonly outcome: PromiseSettledResult<Result>;
  /** Every stream that was read, as it was. */
  readonly read: ReadonlyMap<string, Folded>;
  /** If there are any, the outcome means nothing: load them, and try again. */
  readonly missing: Folded[];
}

/**
 * Runs a decision against the states that are at hand. Any other stream reads as empty, because letting
 * the decision run on finds the rest of what it needs, so that all of it loads together.
 */
export function attempt<Result>(
  decide: Decision<Result>,
  now: number,
  find: (stream: string) => Folded | undefined,
): Attempt<Result> {
  const read = new Map<string, Folded>();
  const missing: Folded[] = [];
  let latestEventAt = now;
  const context = new DecisionContext(now, (type, stream, likelyNew) => {
    const known = read.get(stream);
    if (known) return known.state;
    let folded = find(stream);
    if (!folded) {
      folded = unwritten(type, stream);
      if (!likelyNew) missing.push(folded);
    }
    read.set(stream, folded);
    latestEventAt = Math.max(latestEventAt, folded.recordedAt);
    return folded.state;
  });

  let outcome: PromiseSettledResult<Result>;
  try {
    outcome = { status: 'fulfilled', value: decide(context) };
  } catch (reason) {
    context.entries.length = 0;
    outcome = { status: 'rejected', reason };
  }
  // Another node's clock is ahead of ours, and time never runs backwards within a stream.
  if (!missing.length && latestEventAt > now) return attempt(decide, latestEventAt, find);
  return { context, outcome, read, missing };
}
