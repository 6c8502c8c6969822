import { sql } from 'kysely';
import { leadTimesOf } from '#libs/domain/mail/reminders.js';
import type { ReadDb } from '../tables.js';

/**
 * The ids of the bookings that a reminder is due for, soonest first. One index answers every condition, so it reads
 * the rows of those alone, however many have been reminded already.
 */
export async function dueReminders(db: ReadDb, now: number) {
  const offerings = await db
    .selectFrom('offerings')
    .select(['id', 'reminders'])
    .where('reminders', 'is not', null)
    .execute();
  const offeringsByLead = new Map<number, string[]>();
  for (const { id, reminders } of offerings)
    for (const leadMs of leadTimesOf(reminders!))
      offeringsByLead.set(leadMs, [...(offeringsByLead.get(leadMs) ?? []), id]);

  const due = [];
  for (const [leadMs, ids] of offeringsByLead) {
    due.push(
      await db
        .selectFrom('bookings')
        .select(['id', 'starts_at'])
        .where('stored_stage', '=', 'confirmed')
        .where('starts_at', '>', now)
        .where('starts_at', '<=', now + leadMs)
        .where('offering_id', '=', sql<string>`any(${ids})`)
        .where(sql<boolean>`starts_at - told_at > ${leadMs}`)
        .execute(),
    );
  }
  return due
    .flat()
    .sort((a, b) => a.starts_at - b.starts_at)
    .map(({ id }) => id);
}
