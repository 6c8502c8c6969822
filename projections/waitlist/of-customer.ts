import type { ReadDb } from '../tables.js';

/** All of a customer's entries, oldest first. */
export async function entriesOf(db: ReadDb, customerId: string) {
  const own = db.selectFrom('waitlist').select('state').where('customer_id', '=', customerId);
  return (await own.orderBy('joined_at').execute()).map(({ state }) => state);
}
