import { instantAt, minutesOf } from '#libs/domain/calendar/zone.js';
import { iso } from '#libs/domain/time.js';
import type { Business } from './api.js';

const timeZone = 'America/Chicago';
const usd = (amount: number) => ({ amount, currency: 'USD' });

/** A comic convention of two days. `firstDay` counts days since 1970. */
export function convention(firstDay: number): Business {
  const at = (day: number, time: string) => iso(instantAt(timeZone, firstDay + day, minutesOf(time)));
  const bothDays = (from: string, to: string) => ({
    startsAt: at(0, from),
    endsAt: at(0, to),
    repeat: 'FREQ=DAILY;COUNT=2',
  });

  /** Every half hour from 10:00 to 16:00. The break takes out the two at noon. */
  const signings = (capacity: number) => ({
    type: 'slots' as const,
    bookableKinds: ['signing'],
    slots: [
      {
        ...bothDays('10:00', '10:30'),
        repeat: 'FREQ=DAILY;BYHOUR=10,11,12,13,14,15;BYMINUTE=0,30;COUNT=24',
        kind: 'signing',
        capacity,
      },
      { ...bothDays('12:00', '13:00'), kind: 'break' },
    ],
  });
  const artistsHour = { resourceId: 'con-artist', per: 'hour' } as const;

  return {
    resources: {
      'con-hall': { name: 'Exhibition hall', kind: 'hall', capacity: 2_000, timeZone },
      'con-artist': { name: 'Guest artist', kind: 'artist', capacity: 20, timeZone },
      'con-covers': { name: 'Variant covers', kind: 'stock', capacity: 150, timeZone },
      'con-gradings': { name: 'Grading submissions', kind: 'stock', capacity: 40, timeZone },
      'con-booths': { name: 'Vendor booths', kind: 'booth', capacity: 12, timeZone },
    },
    offerings: {
      'con-ticket': {
        name: 'Day ticket',
        draws: [{ resourceId: 'con-hall' }],
        timing: { type: 'slots', slots: [bothDays('09:00', '18:00')] },
        lateEntry: true,
        issuesTickets: true,
        perCustomerLimit: 6,
        price: usd(3_500),
      },
      'con-signature': { name: 'Signature', draws: [artistsHour], timing: signings(15), price: usd(2_000) },
      'con-sketch': {
        name: 'Signature and sketch',
        draws: [artistsHour],
        timing: signings(8),
        price: usd(6_000),
      },
      'con-cover': {
        name: 'Variant cover',
        draws: [{ resourceId: 'con-covers' }],
        timing: { type: 'stock' },
        price: usd(1_500),
      },
      'con-grading': {
        name: 'Grading',
        draws: [{ resourceId: 'con-gradings' }],
        timing: { type: 'stock' },
        price: usd(4_500),
      },
      'con-bundle': {
        name: 'A cover, signed and graded',
        draws: [
          artistsHour,
          { resourceId: 'con-covers', per: 'stock' },
          { resourceId: 'con-gradings', per: 'stock' },
        ],
        timing: signings(5),
        price: usd(7_000),
      },
      'con-booth': {
        name: 'Vendor booth, both days',
        draws: [{ resourceId: 'con-booths' }],
        timing: { type: 'slots', slots: [{ startsAt: at(0, '08:00'), endsAt: at(1, '19:00') }] },
        holdSeconds: 3_600,
        price: usd(40_000),
      },
    },
  };
}
