/**
 * The one place that knows the shapes of earlier log formats. Stored events never change, so an old
 * one is lifted to today's shape each time it is read, and every fold and read model sees only that.
 * Seals, exports and the verifier read the log as it was written.
 */
import type { Fact } from '../decision-context.js';

type Data = Record<string, unknown>;

/** An event carries no format number, so each of these must return data of today's shape as it is. */
const UPGRADES: Record<string, (data: Data) => Data> = {
  // Format 1 did not say who asked for a move. A move by staff is the reading that costs the customer nothing.
  BookingMoved: (data) => ('by' in data ? data : { ...data, by: 'staff' }),
  // In format 1, money without a PaymentIntent was cash.
  PaymentReceived: (data) =>
    'tender' in data ? data : { ...data, tender: data.intentId ? 'stripe' : 'cash' },
  ReceiptStored(data) {
    const answer =
      data.answer && typeof data.answer === 'object' ? upgradeAnswer(data.answer as Data) : data.answer;
    return answer === data.answer ? data : { ...data, answer };
  },
};

/** A receipt does not say which command it is from, so format 1's are known by fields that none of today's has. */
function upgradeAnswer(answer: Data): Data {
  // Saving a customer.
  if ('sealed' in answer) return { created: answer.created, encrypted: answer.sealed };
  // Defining a resource.
  if ('inUse' in answer) return { created: answer.created, view: answer.view, mayAffect: answer.inUse };
  // Changing the settings.
  if ('oneCheckoutPerCustomer' in answer) return { created: false, view: answer };
  return answer;
}

export function upgrade<Event extends Fact>(event: Event): Event {
  const data = Object.hasOwn(UPGRADES, event.type) ? UPGRADES[event.type]!(event.data as Data) : event.data;
  return data === event.data ? event : { ...event, data };
}
