/** Which of a resource's events bear on which days, so that a look at the past need not replay all the others. */
import { UNINDEXED_VERSIONS } from '#libs/audit/as-of.js';
import { changeMadeBy, HOLD_EVENTS, type HoldEvent } from '#libs/domain/capacity/hold-events.js';
import { streamId } from '#libs/domain/decision-context.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { DAY, type Interval } from '#libs/domain/time.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { insertRows, type Projection } from '../projection.js';
import type { Tables } from '../tables.js';

declare module '../tables.js' {
  interface Tables {
    replay_index: { day: number; version: number; resource_id: string };
  }
}

/** For what is not about a claim, and for claims too long to be listed under each of their days. */
export const EVERY_DAY = -1;
const MOST_DAYS = 31;

export const firstDay = ({ startsAt }: Interval) => Math.floor(startsAt / DAY);
export const lastDay = ({ endsAt }: Interval) => Math.floor((endsAt - 1) / DAY);

function daysOf(event: StoredEvent): Iterable<number> {
  if (!(event.type in HOLD_EVENTS)) return [EVERY_DAY];
  const { before, after } = changeMadeBy(event as HoldEvent);
  const days = new Set<number>();
  for (const claim of [before, after]) {
    if (!claim) continue;
    if (claim.endsAt - claim.startsAt > MOST_DAYS * DAY) return [EVERY_DAY];
    for (let day = firstDay(claim); day <= lastDay(claim); day++) days.add(day);
  }
  return days;
}

export const replayIndex: Projection = {
  tables: `create table replay_index (
    day integer, version integer, resource_id text collate "C", primary key (resource_id, day, version)
  );`,

  apply(events, transaction) {
    const rows: Tables['replay_index'][] = [];
    for (const event of events) {
      const { stream, version } = event;
      const resource_id = version > UNINDEXED_VERSIONS && streamId(Resource, stream);
      if (resource_id) for (const day of daysOf(event)) rows.push({ day, version, resource_id });
    }
    return insertRows(transaction, 'replay_index', rows);
  },
};
