import type { Business } from './api.js';

const club: Omit<Business['resources'][string], 'name' | 'capacity'> = {
  timeZone: 'Europe/Madrid',
  openingHours: [
    { days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], opens: '08:00', closes: '23:00' },
  ],
};
const anyCourt = [{ anyOf: ['padel-1', 'padel-2', 'padel-3'] }];
const timing = { type: 'grid', durationMinutes: 90, stepMinutes: 90 } as const;
const peak = { from: '18:00', to: '22:00' };

/** A padel club with three courts and ten rackets to lend. */
export const padel: Business = {
  resources: {
    'padel-1': { name: 'Court 1', kind: 'court', capacity: 1, ...club },
    'padel-2': { name: 'Court 2', kind: 'court', capacity: 1, ...club },
    'padel-3': { name: 'Court 3', kind: 'court', capacity: 1, ...club },
    'padel-rackets': { name: 'Rackets', kind: 'equipment', capacity: 10, ...club },
  },
  offerings: {
    'padel-court': {
      name: 'Court hire',
      reminders: [{ hoursBefore: 24 }],
      draws: anyCourt,
      timing,
      price: {
        amount: 2_400,
        currency: 'EUR',
        per: 'hour',
        // The first that matches wins, so the members' rules come first.
        rules: [
          { name: 'Members, peak', amount: 2_600, group: 'members', ...peak },
          { name: 'Members', amount: 1_400, group: 'members' },
          { name: 'Peak', amount: 3_200, ...peak },
          { name: 'Off-peak', amount: 1_800, days: ['mon', 'tue', 'wed', 'thu', 'fri'], to: '16:00' },
        ],
      },
    },
    // Free, so the fourth player to join confirms it. The hold gives them two hours.
    'padel-match': { name: "Members' open match", draws: anyCourt, timing, holdSeconds: 7_200 },
    'padel-racket': {
      name: 'Racket hire',
      draws: [{ resourceId: 'padel-rackets' }],
      timing,
      price: { amount: 300, currency: 'EUR' },
    },
  },
};
