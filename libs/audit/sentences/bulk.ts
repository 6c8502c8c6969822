import type { BULK_EVENTS, Intention } from '#libs/domain/bulk/bulk-action.js';
import { at, type Context, during, resources, type SentencesFor, words } from './context.js';

function asked(intention: Intention, context: Context) {
  switch (intention.kind) {
    case 'cancel':
    case 'relocate': {
      const fate = intention.kind === 'cancel' ? 'cancelled and refunded' : 'moved to what is free';
      return `Staff closed ${resources(intention.resourceIds, context)}${during(intention, context)}. The bookings are to be ${fate}.`;
    }
    case 'reschedule':
      return `The slot of ${context.offeringName(intention.offeringId)} on ${at(intention.startsAt, context)} was moved to ${at(intention.newStartsAt, context)}. Its bookings are to follow.`;
    case 'message':
      return `Everyone who is booked${during(intention, context)} is to be sent "${intention.subject}".`;
  }
}

export const BULK_SENTENCES: SentencesFor<typeof BULK_EVENTS> = {
  BulkActionRequested: ({ intention, timeZone }, context) => asked(intention, { ...context, timeZone }),
  BulkActionListed: ({ groups }) => `A bulk action listed its bookings: ${groups.flat().length} in all.`,
  BulkActionAdvanced: ({ outcomes }) => {
    const results = outcomes.map(({ result }) => result);
    const counts = [...new Set(results)].map(
      (result) => `${results.filter((each) => each === result).length} ${words(result)}`,
    );
    return `A bulk action dealt with more of its bookings: ${counts.join(', ')}.`;
  },
  BulkActionFinished: 'A bulk action finished.',
  BulkActionRetried: 'A bulk action is to try the bookings that failed again.',
  BulkActionDismissed: 'Staff will see to what a bulk action could not do.',
};
