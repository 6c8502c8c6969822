import { type Event, type Must, mustHold, type StreamRecord } from './records.js';

const must: Must = mustHold('lifecycle');

export interface BulkData {
  readonly groups?: string[][] | number;
  readonly outcomes?: { bookingId: string; result: string }[];
}

const STATUS_AFTER: Record<string, string> = { cancelled: 'cancelled', ended_early: 'completed' };

/** A bulk action deals with each booking that it listed exactly once, and has done to it what it says. */
export function checkBulkEvent(
  record: StreamRecord,
  { type, data }: Event<BulkData>,
  streamOf: (name: string) => StreamRecord,
) {
  const { toDo } = record;
  if (type === 'BulkActionListed') {
    must(!toDo, () => 'The bulk action lists bookings while it has others to deal with.');
    const ids = (data.groups as string[][]).flat();
    must(new Set(ids).size === ids.length, () => 'The bulk action lists a booking twice.');
    record.toDo = ids.reverse();
  } else if (type === 'BulkActionAdvanced') {
    for (const { bookingId: id, result } of data.outcomes!) {
      must(toDo?.pop() === id, () => `Booking ${id} is not the next on the list of the bulk action.`);
      const status = streamOf(`cart-${id.split('-')[0]}`).bookings?.[id]?.status;
      must(
        status === (STATUS_AFTER[result] ?? status),
        () => `Booking ${id} is ${status}, not ${STATUS_AFTER[result]}.`,
      );
    }
  } else if (type === 'BulkActionFinished') {
    must(toDo?.length === 0, () => 'The bulk action finishes before it has dealt with all its bookings.');
    record.toDo = undefined;
  }
}
