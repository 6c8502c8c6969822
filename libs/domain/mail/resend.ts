import { z } from 'zod';
import type { Ledger, StreamType } from '../ledger.js';
import type { EventOf } from '../values.js';

export const RESEND_EVENTS = {
  MessageResent: z.object({ messageId: z.string() }).describe('A message that did not go out is to be sent.'),
};

export const Resend: StreamType<null, EventOf<typeof RESEND_EVENTS>> = {
  category: 'message',
  initial: null,
  evolve: () => null,
};

export const resendMessage = (ledger: Ledger, messageId: string) =>
  ledger.record(Resend, messageId, { type: 'MessageResent', data: { messageId } });
