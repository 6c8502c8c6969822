import type { Business } from './api.js';

const ROOMS = { 'guesthouse-1': 'Garden room', 'guesthouse-2': 'Lake room', 'guesthouse-3': 'Attic room' };

const summer = { from: '06-15', to: '09-15' };
const winter = { from: '11-01', to: '03-31' };
const weekend: ('fri' | 'sat')[] = ['fri', 'sat'];

/** A guesthouse with three double rooms. Its own amount is for spring and autumn, which no season covers. */
export const guesthouse: Business = {
  resources: Object.fromEntries(
    Object.entries(ROOMS).map(([id, name]) => [
      id,
      { name, kind: 'room', capacity: 1, timeZone: 'Europe/Vienna' },
    ]),
  ),
  offerings: {
    'guesthouse-double': {
      name: 'Double room',
      reminders: [{ hoursBefore: 72 }],
      draws: [{ anyOf: Object.keys(ROOMS) }],
      timing: { type: 'nights', minNights: 2, maxNights: 21 },
      price: {
        amount: 9_000,
        currency: 'EUR',
        per: 'night',
        rules: [
          { name: 'Summer weekend', amount: 14_000, season: summer, days: weekend },
          { name: 'Summer', amount: 12_000, season: summer },
          { name: 'Winter weekend', amount: 8_500, season: winter, days: weekend },
          { name: 'Winter', amount: 7_000, season: winter },
          { name: 'Weekend', amount: 10_500, days: weekend },
        ],
      },
      tax: { percent: 10, included: true },
      addOns: [
        {
          id: 'tourist-tax',
          name: 'Tourist tax',
          amount: 250,
          per: 'person_night',
          required: true,
          tax: null,
        },
        { id: 'breakfast', name: 'Breakfast', amount: 1_200, per: 'person_night' },
        { id: 'parking', name: 'Parking', amount: 600, per: 'night', tax: { percent: 20, included: true } },
      ],
      deposit: { percent: 30 },
      cancellation: [
        { hoursBefore: 168, refundPercent: 100 },
        { hoursBefore: 48, refundPercent: 50 },
      ],
    },
  },
};
