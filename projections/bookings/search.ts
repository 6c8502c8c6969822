/** How bookings are found: by a few short index scans, however long the history and whatever the filter. */
import { type Expression, type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { EVERYTHING, isLimited } from '#libs/domain/access/scope.js';
import type { Status } from '#libs/domain/booking/lifecycle.js';
import { type Stage, STAGES } from '#libs/domain/booking/stage.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { inCart } from '../ids.js';
import { type Scoped, within } from '../ownership/reach.js';
import type { Cursor } from '../paging.js';
import type { ReadDb, Tables } from '../tables.js';
import { isOnResource } from './resource-keys.js';
import { NEVER, type Part, partsFor, stageAt, storedStagesOf, TENTATIVE } from './stored-stage.js';

export interface BookingFilter extends Scoped {
  readonly id?: string;
  readonly cartId?: string;
  readonly seriesId?: string;
  readonly resourceId?: string;
  readonly offeringId?: string;
  readonly customerId?: string;
  readonly promoCode?: string;
  readonly participantId?: string;
  readonly open?: boolean;
  /** `key:value`. */
  readonly metadata?: string;
  readonly stages?: readonly Stage[];
  readonly statuses?: readonly Status[];
  readonly from?: number;
  readonly to?: number;
}

export type Bookings = SelectQueryBuilder<Tables, 'bookings', object>;

/** Rows that were put together as SQL, as a table to select from. */
export const selectFrom = <Row>(db: ReadDb, rows: Expression<unknown>) =>
  db.selectFrom(sql<Row>`${rows}`.as('rows'));

const all = (conditions: (Expression<SqlBool> | '' | false | undefined)[]) =>
  sql<boolean>`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`;

/** The part of a filter that is about what was sold. It suits the rows of bookings and of tallies alike. */
export function onSale(db: ReadDb, { offeringId, resourceId, scope }: BookingFilter) {
  return all([
    offeringId && sql`offering_id = ${offeringId}`,
    resourceId && isOnResource(db, resourceId),
    within(db, 'sales', scope),
  ]);
}

export function matching(db: ReadDb, filter: BookingFilter, now: number): Bookings {
  const { id, cartId, customerId, promoCode, participantId, open, metadata, stages, statuses, from, to } =
    filter;
  return db
    .selectFrom('bookings')
    .where(onSale(db, filter))
    .where(
      all([
        id && sql`id = ${id}`,
        cartId !== undefined && inCart(cartId),
        filter.seriesId &&
          sql`${inCart(cartIdOf(filter.seriesId))} and state->>'seriesId' = ${filter.seriesId}`,
        customerId && sql`customer_id = ${customerId}`,
        promoCode && sql`promo_code = ${promoCode}`,
        participantId && sql`participant_ids @> ${[participantId]} and ${participantId} = any(present_ids)`,
        open && sql`open_until > ${now}`,
        metadata && sql`metadata @> ${[metadata]}`,
        statuses &&
          sql`case when expires_at <= ${now} then 'expired' else stored_stage end = any(${storedStagesOf(statuses)})`,
        stages && sql`${sql.raw(stageAt(now))} = any(${stages})`,
        from !== undefined && sql`coalesce(ends_at, starts_at + 1) > ${from}`,
        to !== undefined && sql`starts_at < ${to}`,
      ]),
    );
}

/** Whether one index leads straight to the few bookings that can match. */
export const isNarrow = ({
  id,
  cartId,
  seriesId,
  customerId,
  promoCode,
  participantId,
  open,
  metadata,
}: BookingFilter) =>
  (id ?? cartId ?? seriesId ?? customerId ?? promoCode ?? participantId ?? open ?? metadata) !== undefined;

/** What to take from each scan. The number of scans is given as SQL. */
export type Take = (scan: Bookings, scans: Expression<number>) => Expression<unknown>;

/**
 * Builds the index scans that find a filter's bookings, each in order of start or of placing. There is one for each stored
 * stage. A filter by offering, resource or owner splits them further, so that none reads past other people's
 * bookings: the tallies list every combination of offering, resources and owners that was ever sold, and each that
 * matches gets a scan.
 */
export function scanning(db: ReadDb, filter: BookingFilter, now: number, after?: Cursor, byPlacing = false) {
  const {
    offeringId,
    resourceId,
    scope = EVERYTHING,
    stages = STAGES,
    statuses,
    from = 0,
    to = NEVER,
  } = filter;
  const isHeld = ({ storedStage }: Part) => TENTATIVE.includes(storedStage);
  const hasStatus = (part: Part) =>
    !statuses ||
    storedStagesOf(statuses).includes(part.storedStage) ||
    (isHeld(part) && statuses.includes('expired'));
  const parts = partsFor(stages, now)
    .filter(hasStatus)
    .map((part) => ({
      ...part,
      from: Math.max(part.from, from),
      to: Math.min(part.to, to),
    }));
  const [rank, id] = after ?? [0, ''];
  const longest = db.selectFrom('booking_marks').select('longest_ms');

  function scan(parts: Part[], sales: Expression<unknown> | undefined, take: Take) {
    const column = (name: keyof Part) => parts.map((part) => part[name]);
    // The range and the cursor are both lower bounds. They are merged into one, or the scan might start at the
    // earlier.
    const ranges = sql`
      select wanted_stage, until, greatest(since, ${rank}) as since, case when since > ${rank} then '' else ${id} end as past
      from unnest(${column('storedStage')}::text[], ${column('from')}::bigint[], ${column('first')}::bigint[], ${column('to')}::bigint[])
        as part (wanted_stage, "from", first, until), lateral greatest(first, "from" - ${longest}) as since`;
    const inRange = matching(db, sales ? { stages: filter.stages, statuses, from, to } : filter, now).where(
      all([
        sql`stored_stage = wanted_stage`,
        // With bounds on the start, the index of starts is used. That is quicker only for a range of time.
        byPlacing && (filter.from ?? filter.to) === undefined
          ? !parts.some(isHeld) && sql`expires_at is null`
          : sql`(starts_at, id) > (since, past) and starts_at < until`,
        sales &&
          sql`offering_id = offering and resource_ids = resources and owner_ids = owners and expires_at is null`,
      ]),
    );
    return sql`(
      select found.* from (select *, count(*) over () as scans from (${ranges}) ranges${sales ? sql`, ${sales} sales` : sql``}) scan,
      lateral ${take(inRange, sql`scans`)} found)`;
  }

  const sales =
    offeringId || resourceId || isLimited(scope)
      ? db
          .selectFrom('tallies')
          .select(['offering_id as offering', 'resource_ids as resources', 'owner_ids as owners'])
          .where(onSale(db, filter))
          .distinct()
      : undefined;
  const settled = (take: Take) =>
    scan(
      parts.filter((part) => !isHeld(part)),
      sales,
      take,
    );
  const every = (take: Take): RawBuilder<unknown> =>
    parts.some(isHeld)
      ? sql`(${settled(take)} union all ${scan(parts.filter(isHeld), undefined, take)})`
      : settled(take);
  return { settled, every };
}
