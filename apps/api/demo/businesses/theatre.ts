import { instantAt, minutesOf } from '#libs/domain/calendar/zone.js';
import { iso } from '#libs/domain/time.js';
import type { Business } from './api.js';

const timeZone = 'Europe/London';

/** A theatre with one play, on eight evenings a week apart. `firstDay` counts days since 1970. */
export function theatre(firstDay: number): Business {
  const at = (time: string) => iso(instantAt(timeZone, firstDay, minutesOf(time)));
  return {
    resources: { 'theatre-stalls': { name: 'Stalls', kind: 'hall', capacity: 120, timeZone } },
    offerings: {
      'theatre-play': {
        name: 'The Tempest',
        draws: [{ resourceId: 'theatre-stalls' }],
        timing: {
          type: 'slots',
          slots: [{ startsAt: at('19:30'), endsAt: at('22:00'), repeat: 'FREQ=WEEKLY;COUNT=8' }],
        },
        ticketTypes: [
          { id: 'adult', name: 'Adult', amount: 2_800 },
          { id: 'child', name: 'Child', amount: 1_400 },
        ],
        price: {
          amount: 2_800,
          currency: 'GBP',
          rules: [{ name: 'Early bird', ticketType: 'adult', amount: 2_200, minDaysAhead: 21 }],
        },
        issuesTickets: true,
        questions: [
          { id: 'attendee', label: 'Name on the ticket', type: 'text', per: 'ticket', nameOnTicket: true },
        ],
        tax: { percent: 20, included: true },
      },
    },
    promoCodes: {
      FRIENDS: { name: 'Friends of the theatre', percentOff: 10, maxUses: 50, offeringIds: ['theatre-play'] },
    },
  };
}
