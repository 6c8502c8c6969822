import { changeMadeBy, HOLD_EVENTS, type HoldEvent, type Span } from '#libs/domain/capacity/hold-events.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { DAY } from '#libs/domain/time.js';
import { byStream, type Projection, type Transaction } from '../projection.js';

interface Changes {
  resource_id: string;
  at: number;
  units: number;
}

export interface AvailabilityTables {
  /** By how much the units in use rise or fall at an instant. */
  usage_changes: Changes;
  /** The same, summed over each period, so that a reader need not add up all of history. */
  usage_changes_by_period: Changes;
}

const PERIOD_MS = 4 * DAY;

export const periodOf = (instant: number) => instant - (instant % PERIOD_MS);

const table = (name: string) => `
create table ${name} (at bigint, units bigint not null, resource_id text collate "C", primary key (resource_id, at))
with (fillfactor = 70);`;

export const availability: Projection = {
  tables: table('usage_changes') + table('usage_changes_by_period'),
  async apply(events, transaction) {
    const exact: Changes[] = [];
    const coarse: Changes[] = [];
    for (const [resourceId, own] of byStream(Resource, events)) {
      const edges: [at: number, units: number][] = [];
      const count = (span: Span | undefined, sign: number) =>
        span && edges.push([span.startsAt, sign * span.units], [span.endsAt, -sign * span.units]);
      for (const event of own) {
        if (!(event.type in HOLD_EVENTS)) continue;
        const { before, after } = changeMadeBy(event as HoldEvent);
        count(before, -1);
        count(after, +1);
      }
      addNet(exact, resourceId, edges, (at) => at);
      addNet(coarse, resourceId, edges, periodOf);
    }

    await add(transaction, 'usage_changes', exact);
    await add(transaction, 'usage_changes_by_period', coarse);
  },
};

async function add(transaction: Transaction, table: string, rows: Changes[]) {
  if (!rows.length) return;
  await transaction.query(
    `insert into ${table} select * from unnest($1::bigint[], $2::bigint[], $3::text[])
     on conflict (resource_id, at) do update set units = ${table}.units + excluded.units`,
    [rows.map(({ at }) => at), rows.map(({ units }) => units), rows.map((row) => row.resource_id)],
  );
}

/** Most edges cancel or coincide, so a thousand holds on one concert write two rows. */
function addNet(
  rows: Changes[],
  resource_id: string,
  edges: [number, number][],
  round: (at: number) => number,
) {
  const net = new Map<number, number>();
  for (const [at, units] of edges) net.set(round(at), (net.get(round(at)) ?? 0) + units);
  for (const [at, units] of net) if (units) rows.push({ resource_id, at, units });
}
