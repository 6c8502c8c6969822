import { type Expression, sql } from 'kysely';
import { may, needsOwnerId, type Role } from '#libs/domain/access/principal.js';
import type { Usage } from '#libs/domain/operation/setup-warnings.js';
import { liveKeys } from '../keys/queries.js';
import type { ReadDb } from '../tables.js';

const any = (rows: Expression<unknown>) => sql<boolean>`exists ${rows}`;

const ownerId = sql<string>`state->>'ownerId'`;

const hasPrice = sql<boolean>`(definition->'price'->>'amount')::bigint > 0`;
const onSite = sql<boolean>`(definition->'channels')::jsonb @> '"site"' and not archived`;

const sellsForCustomers = (role: Role) => may({ role }, 'bookings.sell') && !may({ role }, 'bookings.manage');

/** Which features the business makes use of. */
export async function usageOf(db: ReadDb): Promise<Usage> {
  const offeringWith = (condition: Expression<boolean>) =>
    any(
      db
        .selectFrom('offerings')
        .where('active', '=', true)
        .where(sql<boolean>`${condition}`),
    );
  const [features, idleOwners] = await Promise.all([
    db
      .selectNoFrom([
        offeringWith(hasPrice).as('prices'),
        offeringWith(onSite).as('site'),
        offeringWith(sql`${onSite} and ${hasPrice} and (definition->>'payAtDesk')::boolean is not true`).as(
          'siteNeedsCards',
        ),
        offeringWith(sql`definition->'deposit' is not null`).as('deposits'),
        offeringWith(sql`definition->'approval' is not null`).as('approvals'),
        any(db.selectFrom('customers').where('details', 'is not', null)).as('customers'),
        any(db.selectFrom('payments')).as('payments'),
        any(liveKeys(db, sellsForCustomers)).as('storefront'),
      ])
      .executeTakeFirstOrThrow(),
    liveKeys(db, needsOwnerId)
      .select(ownerId.as('id'))
      .distinct()
      .where((key) =>
        key.not(
          any(db.selectFrom('resources').where('owner_id', '=', ownerId).where('status', '<>', 'deleted')),
        ),
      )
      .execute(),
  ]);
  return { ...features, idleOwners: idleOwners.map(({ id }) => id).sort() };
}

/** The owners who have a resource or a key. */
export async function knownOwners(db: ReadDb) {
  const rows = await liveKeys(db, needsOwnerId)
    .select(ownerId.as('id'))
    .union(
      db
        .selectFrom('resources')
        .select(sql<string>`owner_id`.as('id'))
        .where('owner_id', 'is not', null),
    )
    .execute();
  return rows.map(({ id }) => id).sort();
}
