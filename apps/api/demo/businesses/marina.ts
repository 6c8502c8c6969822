import type { Business } from './api.js';

const BERTHS = [
  { id: 'marina-a1', name: 'Berth A1, 10 m', ownerId: 'north-pontoon', amount: 4_200 },
  { id: 'marina-a2', name: 'Berth A2, 12 m', ownerId: 'north-pontoon', amount: 5_500 },
  { id: 'marina-a3', name: 'Berth A3, 12 m', ownerId: 'north-pontoon', amount: 5_500 },
  { id: 'marina-b1', name: 'Berth B1, 18 m', ownerId: 'south-pontoon', amount: 9_000, approval: {} },
];

/** A marina whose berths have owners. Each berth is a resource, and an offering with the same id. */
export const marina: Business = {
  settings: { oneCheckoutPerCustomer: true },
  resources: Object.fromEntries(
    BERTHS.map(({ id, name, ownerId }) => [
      id,
      { name, ownerId, kind: 'berth', capacity: 1, timeZone: 'Europe/Lisbon' },
    ]),
  ),
  offerings: Object.fromEntries(
    BERTHS.map(({ id, name, amount, approval }) => [
      id,
      {
        name,
        draws: [{ resourceId: id }],
        timing: { type: 'nights', checkIn: '14:00', checkOut: '12:00' },
        price: { amount, currency: 'EUR', per: 'night' },
        cancellation: [
          { hoursBefore: 168, refundPercent: 100 },
          { hoursBefore: 48, refundPercent: 50 },
        ],
        approval,
        startByClock: true,
        completeByClock: true,
        waitlist: { depth: 3 },
      },
    ]),
  ),
};
