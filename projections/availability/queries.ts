import { sql } from 'kysely';
import { Timeline } from '#libs/domain/capacity/timeline.js';
import type { Interval } from '#libs/domain/time.js';
import type { ReadDb } from '../tables.js';
import { periodOf } from './availability.js';

/** Columns of one table as JSON arrays, which cost far less to send and to parse than as many rows. */
const columns = (...names: string[]) =>
  sql
    .raw<(number[] | null)[]>(`json_build_array(${names.map((name) => `array_agg(${name})`).join()})`)
    .as('columns');

/** What counts against a resource within a window. Lapsed holds are left out here, swept or not. */
export const takenOf = async (db: ReadDb, resourceId: string, window: Interval, now: number) =>
  (await takenOfEach(db, [resourceId], window, now)).get(resourceId)!;

/** The same for many resources, in one query. */
export async function takenOfEach(
  db: ReadDb,
  resourceIds: string[],
  { startsAt, endsAt }: Interval,
  now: number,
) {
  const period = periodOf(startsAt);
  const own = sql<boolean>`resource_id = wanted.id`;
  const earlier = db
    .selectFrom('usage_changes_by_period')
    .select(sql`coalesce(sum(units), 0)::bigint`.as('units'))
    .where(own)
    .where('at', '<', period);
  const changes = db
    .selectFrom('usage_changes')
    .select(columns('at', 'units'))
    .where(own)
    .where('at', '>=', period)
    .where('at', '<', endsAt);
  const held = db
    .selectFrom('held')
    .select(columns('starts_at', 'ends_at', 'units'))
    .where(own)
    .where('expires_at', '>', now)
    .where('starts_at', '<', endsAt)
    .where('ends_at', '>', startsAt);
  const { rows } = await sql<Usage>`
    select id, ${earlier} as earlier, ${changes} as changes, ${held} as held
    from unnest(${resourceIds}::text[]) as wanted (id)`.execute(db);
  return new Map(rows.map((row) => [row.id, timelineFrom(startsAt, row)]));
}

interface Usage {
  id: string;
  earlier: number;
  changes: (number[] | null)[];
  held: (number[] | null)[];
}

function timelineFrom(startsAt: number, { earlier, changes, held }: Usage) {
  const net = new Map([[startsAt, earlier]]);
  function change(instant: number, units: number) {
    const at = Math.max(instant, startsAt);
    net.set(at, (net.get(at) ?? 0) + units);
  }
  changes[0]?.forEach((at, row) => change(at, changes[1]![row]!));
  held[2]?.forEach((units, row) => {
    change(held[0]![row]!, units);
    change(held[1]![row]!, -units);
  });

  let level = 0;
  const instants = Array.from(Float64Array.from(net.keys()).sort()).filter((at) => net.get(at));
  return Timeline.of(instants.map((at) => [at, (level += net.get(at)!)]));
}
