/** Years of a business in minutes: the real decisions, commit loop and projector, with no HTTP and a clock that jumps. */
import pMap from 'p-map';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { customerView, searchableText } from '#apps/api/features/customers/customers.schemas.js';
import { readConfig } from '#apps/api/platform/installation/config.js';
import { Database } from '#apps/api/platform/installation/database.js';
import { takeCash } from '#libs/domain/collecting/receive.js';
import { saveCustomer } from '#libs/domain/customer/customer.js';
import { doWhatIsDue } from '#libs/domain/deadlines/due.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { defineOffering } from '#libs/domain/editing/define-offering.js';
import { defineResource } from '#libs/domain/editing/manage-resource.js';
import { timeOrderedId } from '#libs/domain/ids.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { cancelBooking, completeBooking, confirmBooking, markNoShow } from '#libs/domain/selling/actions.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { DAY, HOUR } from '#libs/domain/time.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import { PostgresSnapshots } from '#libs/event-store/postgres/postgres-snapshots.js';
import { StateCache } from '#libs/event-store/state-cache.js';
import { SNAPSHOT_FINGERPRINT } from '#libs/fingerprints/folds.js';
import { Vault } from '#libs/privacy/vault.js';
import { catchUp } from '#projections/projector/projector.js';
import { sql } from '../tools/sql.js';

export interface History {
  /** Each is about seven events. */
  bookings: number;
  /**
   * `room-0` and so on, each with an offering of the same id. The first has a third of the bookings on top of
   * its share. Even ones belong to `owner-0`, odd ones to `owner-1`.
   */
  resources?: number;
  /** `customer-0` and so on, with names. By default one for every four bookings. */
  customers?: number;
  /** Sales began this long ago, and have gone on evenly until now. */
  days?: number;
  /** How far ahead people book. */
  aheadDays?: number;
}

export const CAPACITY = 1_000_000;

const HOLDS_PER_TICK = 250;
const ADMIN = { role: 'admin' } as const;
const SYLLABLES = [...'bdfghjklmnprstvz'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
);

/** Made-up details, which differ from one customer to the next. */
export function detailsOf(n: number) {
  const word = (seed: number, syllables: number): string =>
    syllables
      ? SYLLABLES[seed % SYLLABLES.length] + word(Math.floor(seed / SYLLABLES.length), syllables - 1)
      : '';
  const [first, last] = [word((n * 31) % 1_999, 2), word(n * 7_919, 4)];
  const phone = `+1 555 ${String((n * 7_919) % 1e7).padStart(7, '0')}`;
  return { name: `${first} ${last}`, email: `${first}.${last}@example.com`, phone };
}

/** Fills an empty database, and leaves it as a live service would have: read models, snapshots, statistics and all. */
export async function fillHistory(databaseUrl: string, history: History) {
  const database = await Database.open(readConfig({ DATABASE_URL: databaseUrl }));
  try {
    const { store } = database.events;
    await writeHistory(database, history);
    await catchUp(database.jobs, store);
    // The mail for all this went out long ago.
    await database.jobs.query('update holdfast.reactions_checkpoint set position = $1', [await store.head()]);
  } finally {
    await database.close();
  }
  await sql(databaseUrl, 'vacuum analyze');
}

/** The log alone. Of 100 holds 10 lapse and 8 are cancelled; once over, 4 are no-shows and 8 are never reviewed. */
export async function writeHistory({ events: { store }, reads }: Database, history: History) {
  const {
    bookings,
    resources = 10,
    customers = Math.ceil(bookings / 4),
    days = 730,
    aheadDays = 60,
  } = history;
  const ticks = Math.ceil(bookings / HOLDS_PER_TICK);
  const [tickMs, end] = [Math.floor((days * DAY) / ticks), Date.now()];
  const generator = xoroshiro128plus(1);
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);

  let now = end - ticks * tickMs;
  const snapshots = new PostgresSnapshots(reads, SNAPSHOT_FINGERPRINT, console.error);
  const loop = new CommitLoop(store, new StateCache(store, snapshots), { now: () => now });
  const origin = { actor: 'admin:bench', requestId: 'history' };
  const commit = <Result>(decision: Decision<Result>) => loop.commit(origin, decision);
  const commitAll = (decisions: Decision<unknown>[]) => pMap(decisions, commit, { concurrency: 2_000 });

  const agenda = Array.from({ length: ticks }, (): Decision<unknown>[] => []);
  const after = (instant: number, decision: Decision<unknown>) =>
    agenda[ticks - 1 - Math.floor((end - instant) / tickMs)]?.push(decision);

  async function sell(n: number) {
    const startsAt = now - (now % HOUR) + (1 + below(aheadDays * 24)) * HOUR;
    const time = { startsAt, endsAt: startsAt + (1 + below(2)) * HOUR };
    const who = {
      offeringId: `room-${below(3) ? below(resources) : 0}`,
      customerId: `customer-${below(customers)}`,
    };
    const [fate, cartId] = [below(100), timeOrderedId(now, String(n).padStart(8, '0'))];
    const { id, expiresAt } = await commit((context) =>
      placeHold(context, ADMIN, { ...who, ...time, quantity: 1 }, () => cartId),
    );
    if (fate < 10) return after(expiresAt!, (context) => doWhatIsDue(context, id));
    await commit((context) =>
      fate < 18 ? confirmBooking(context, ADMIN, id, { payLater: true }) : takeCash(context, ADMIN, id, {}),
    );
    if (fate < 18) return commit((context) => cancelBooking(context, ADMIN, id, {}));
    const finish = fate < 22 ? markNoShow : completeBooking;
    return fate < 92 && after(time.endsAt, (context) => finish(context, ADMIN, id, {}));
  }

  await commitAll(Array.from({ length: resources }, (_, n) => defineRoom(n)));
  const vault = new Vault(reads);
  const register = async (n: number) => {
    const [id, plain] = [`customer-${n}`, JSON.stringify(detailsOf(n))];
    const encrypted = await vault.encrypt(id, plain, searchableText(customerView(id, plain)));
    await commit((context) => saveCustomer(context, id, { details: encrypted }));
  };
  await pMap(Array(customers).keys(), register, { concurrency: 100 });
  for (let tick = 0, sold = 0; tick < ticks; tick++) {
    now += tickMs;
    await commitAll(agenda[tick]!.splice(0));
    await Promise.all(Array.from({ length: Math.min(HOLDS_PER_TICK, bookings - sold) }, () => sell(sold++)));
  }
}

function defineRoom(n: number): Decision<unknown> {
  const [id, price] = [`room-${n}`, { amount: 4_000, currency: 'EUR' }];
  const resource = ResourceDefinition.parse({ name: id, capacity: CAPACITY, ownerId: `owner-${n % 2}` });
  const offering = OfferingDefinition.parse({ name: id, draws: [{ resourceId: id }], price });
  return (context) => [
    defineResource(context, ADMIN, id, resource),
    defineOffering(context, ADMIN, id, offering),
  ];
}
