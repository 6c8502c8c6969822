import { z } from 'zod';
import type { DecisionContext, StreamType } from './decision-context.js';
import { invalid } from './refusal.js';
import { SECOND } from './time.js';
import type { EventOf } from './values.js';

export const CLOCK_EVENTS = {
  ClockAdvanced: z.object({ seconds: z.number() }).describe("A sandbox's clock was moved forward."),
};

/** How far ahead of real time a sandbox is, in milliseconds. */
const Offset: StreamType<number, EventOf<typeof CLOCK_EVENTS>> = {
  category: 'clock',
  initial: 0,
  evolve: (offset, { data }) => offset + Math.round(data.seconds * SECOND),
};

export const clockOffset = (context: DecisionContext) => context.read(Offset, 'sandbox');

export function advanceClock(context: DecisionContext, seconds: number) {
  if (context.now + seconds * SECOND > Date.UTC(2900, 0))
    throw invalid('advanceSeconds', 'The clock stops at 2900');
  if (seconds) context.record(Offset, 'sandbox', { type: 'ClockAdvanced', data: { seconds } });
}
