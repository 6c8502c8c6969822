import { z } from 'zod';
import type { Ledger, StreamType } from './ledger.js';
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

export const clockOffset = (ledger: Ledger) => ledger.read(Offset, 'sandbox');

export function advanceClock(ledger: Ledger, seconds: number) {
  if (ledger.now + seconds * SECOND > Date.UTC(2900, 0))
    throw invalid('advanceSeconds', 'The clock stops at 2900');
  if (seconds) ledger.record(Offset, 'sandbox', { type: 'ClockAdvanced', data: { seconds } });
}
