import {
  changeMadeBy,
  HOLD_EVENTS,
  type HoldEvent,
  type Occupancy,
} from '#libs/domain/capacity/hold-events.js';
import { streamId } from '#libs/domain/decision-context.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { DAY } from '#libs/domain/time.js';
import type { Projection } from '../projection.js';
import { Sums } from '../sums.js';

export interface Change {
  resource_id: string;
  at: number;
  units: number;
}

declare module '../tables.js' {
  interface Tables {
    /** By how much the committed units rise or fall at an instant. */
    usage_changes: Change;
    /** The same, summed over each period, so that a reader need not add up all of history. */
    usage_changes_by_period: Change;
    /** What is held, lapsed or not. Holds that were placed together for the same time share a row. */
    held: { resource_id: string; expires_at: number; starts_at: number; ends_at: number; units: number };
  }
}

const PERIOD_MS = 4 * DAY;

export const periodOf = (instant: number) => instant - (instant % PERIOD_MS);

const changes = (name: string) => `
create table ${name} (at bigint, units bigint not null, resource_id text collate "C", primary key (resource_id, at))
with (fillfactor = 70);`;

export const availability: Projection = {
  tables: `${changes('usage_changes')}${changes('usage_changes_by_period')}
    create table held (
      expires_at bigint, starts_at bigint, ends_at bigint, units bigint not null, resource_id text collate "C",
      primary key (resource_id, expires_at, starts_at, ends_at)
    );`,

  async apply(events, transaction) {
    const exact = new Sums('usage_changes', ['resource_id', 'at'], ['units']);
    const coarse = new Sums('usage_changes_by_period', ['resource_id', 'at'], ['units']);
    const held = new Sums('held', ['resource_id', 'expires_at', 'starts_at', 'ends_at'], ['units']);

    function change(resourceId: string, at: number, units: number) {
      exact.add([resourceId, at], 'units', units);
      coarse.add([resourceId, periodOf(at)], 'units', units);
    }
    function count(resourceId: string, { startsAt, endsAt, expiresAt, units }: Occupancy, sign: number) {
      if (expiresAt === null) {
        change(resourceId, startsAt, sign * units);
        change(resourceId, endsAt, -sign * units);
      } else {
        held.add([resourceId, expiresAt, startsAt, endsAt], 'units', sign * units);
      }
    }

    // A new resource under a deleted one's id starts with nothing taken.
    const reuses = events.filter(({ type }) => type === 'ResourceIdReused');
    const startsFrom = new Map(reuses.map(({ stream, version }) => [stream, version]));
    for (const stream of startsFrom.keys()) {
      for (const table of ['usage_changes', 'usage_changes_by_period', 'held']) {
        await transaction.query(`delete from ${table} where resource_id = $1`, [streamId(Resource, stream)]);
      }
    }

    for (const event of events) {
      const resourceId = event.type in HOLD_EVENTS && streamId(Resource, event.stream);
      if (!resourceId || event.version < (startsFrom.get(event.stream) ?? 0)) continue;
      const { before, after } = changeMadeBy(event as HoldEvent);
      if (before) count(resourceId, before, -1);
      if (after) count(resourceId, after, +1);
    }
    for (const sums of [exact, coarse, held]) await sums.save(transaction);
  },
};
