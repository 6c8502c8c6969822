/** Lets people in: by the service's word if that comes quickly, and otherwise by the phone's list. */
import { nanoid } from 'nanoid';
import { unwrap } from '../../../libs/client/index.js';
import { plainCode, ticketDigest } from '../../../libs/client/ticket-code.js';
import { iso } from '../ui/time.js';
import { type Answer, comeIn, no, otherEvent, refused, refusedByList } from './answers.js';
import { type Listed, nameOn, ticketsIn } from './list.js';
import { api, isFinal, within } from './service.js';
import { door, now, type Step, update } from './state.js';
import { note } from './storage.js';
import { sync } from './sync.js';

export type Shown = { code: string } | { ticketId: string };

const PATIENCE_MS = 2_500;
const LONGEST_CODE = 200;

/**
 * The ids of scans that got no answer, and that the list could not let in. The service may have counted one all the
 * same, so the next try of that ticket is a retry. Otherwise its holder would be told "Already in".
 */
const undecided = new Map<string, string>();

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that the second scan of a ticket sees the first. */
export function scan(shown: Shown): Promise<Answer> {
  const answer = queue.then(() => decide(shown)).catch((error: Error) => no('Not checked', error.message));
  queue = answer;
  return answer;
}

async function decide(shown: Shown): Promise<Answer> {
  if ('code' in shown && shown.code.length > LONGEST_CODE) return refused({ code: 'not_found' }, now())!;
  const listed = await find(shown);
  const { link, offeringId, steps } = door.get();
  if (listed && offeringId && listed.booking.offeringId !== offeringId)
    return otherEvent(listed.booking.offeringName, nameOn(listed));

  // If the request is lost on its way back, the same id is sent again later, and counts as the same scan.
  const key = 'code' in shown ? plainCode(shown.code) : shown.ticketId;
  const scanId = undecided.get(key) ?? nanoid();
  undecided.delete(key);
  const knowsMore = steps.some(({ sent, ticketId }) => !sent && ticketId === listed?.ticket.id);
  const answer = link !== 'offline' && !knowsMore && (await askService(shown, scanId));
  if (answer) return answer;
  const byList = askList(scanId, listed);
  if (!byList.step) undecided.set(key, scanId);
  return byList;
}

async function find(shown: Shown) {
  const { list, steps } = door.get();
  const digest = 'code' in shown && isSecureContext ? await ticketDigest(shown.code) : '';
  return ticketsIn(list?.bookings ?? [], steps).find(({ ticket }) =>
    'code' in shown ? ticket.digests.includes(digest) : ticket.id === shown.ticketId,
  );
}

async function askService(shown: Shown, scanId: string): Promise<Answer | undefined> {
  try {
    const ticket = await unwrap(
      api.POST('/v1/check-ins', { body: { ...shown, scanId }, ...within(PATIENCE_MS) }),
    );
    const { offeringId, offeringName } = ticket;
    const listed = await find({ ticketId: ticket.id });
    const name = ticket.attendee ?? listed?.booking.customerName ?? ticket.reference;
    const { offeringId: chosen } = door.get();
    const step = take({ kind: 'in', ticketId: ticket.id, scanId, offeringId, name, sent: true });
    if (!chosen || offeringId === chosen) return comeIn(step, ticket);
    // It was sold since the list was read, so only the answer says what it is for.
    undo(step);
    return otherEvent(offeringName, name);
  } catch (error) {
    if (isFinal(error)) {
      const listed = await find({ ticketId: error.problem.ticketId ?? '' });
      return refused(error.problem, now(), listed && nameOn(listed)) ?? no('Not checked', error.message);
    }
    update({ link: 'offline' });
    void sync();
    return undefined;
  }
}

function askList(scanId: string, listed?: Listed): Answer {
  if (!listed) {
    const why = isSecureContext ? 'It may be for another day, or just bought.' : 'Find the name instead.';
    return no('Not on the list', `With no network this code cannot be checked. ${why}`);
  }
  const { booking, ticket } = listed;
  const step = {
    kind: 'in',
    ticketId: ticket.id,
    scanId,
    offeringId: booking.offeringId,
    name: nameOn(listed),
  } as const;
  return refusedByList(listed, now()) ?? comeIn(take(step), { ...booking, ...ticket });
}

function take(fields: Omit<Step, 'id' | 'at'>) {
  const step = { ...fields, id: nanoid(), at: iso(now()) };
  note({ steps: [...door.get().steps, step] });
  return step;
}

/** With a `scanId`, a check-in that another door made stays. */
export function undo({ ticketId, scanId, offeringId, name }: Omit<Step, 'id' | 'at' | 'kind'>): Answer {
  // An unsent check-in is dropped. It is undone all the same, in case it arrived and only its answer was lost.
  const { steps } = door.get();
  const unsent = steps.find((step) => step.kind === 'in' && !step.sent && step.scanId === scanId);
  note({ steps: steps.filter((step) => step !== unsent) });
  take({ kind: 'out', ticketId, scanId, offeringId, name, counted: !!unsent });
  void sync();
  return { tone: 'plain', headline: 'Undone', name, detail: 'The ticket can be used again.' };
}
