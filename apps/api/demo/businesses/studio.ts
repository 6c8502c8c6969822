import type { Business } from './api.js';

/** A photo studio in Kigali. The franc has no minor unit, so 60_000 is RWF 60,000. */
export const studio: Business = {
  resources: {
    'studio-room': {
      name: 'Daylight studio',
      kind: 'studio',
      capacity: 1,
      timeZone: 'Africa/Kigali',
      openingHours: [
        { days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '09:00', closes: '18:00' },
        { days: ['sat'], opens: '10:00', closes: '16:00' },
      ],
    },
  },
  offerings: {
    'studio-portrait': {
      name: 'Portrait session',
      draws: [{ resourceId: 'studio-room' }],
      timing: { type: 'grid', durationMinutes: 60, stepMinutes: 30 },
      bufferBeforeMinutes: 15,
      bufferAfterMinutes: 15,
      noticeMinutes: 120,
      horizonDays: 90,
      price: { amount: 60_000, currency: 'RWF' },
      tax: { percent: 18, included: true },
      deposit: { percent: 50 },
      addOns: [
        { id: 'make-up', name: 'Make-up', amount: 15_000 },
        { id: 'print', name: 'A4 print', amount: 4_000, maxQuantity: 20, editableAfterStart: true },
      ],
    },
  },
};
