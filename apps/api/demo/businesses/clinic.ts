import type { Business } from './api.js';

const therapist = (name: string): Business['resources'][string] => ({
  name,
  kind: 'therapist',
  capacity: 1,
  timeZone: 'Europe/Madrid',
  openingHours: [
    { days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '09:00', closes: '13:00' },
    { days: ['mon', 'tue', 'wed', 'thu'], opens: '15:00', closes: '19:00' },
  ],
});

/** A physiotherapy clinic whose three therapists share the work evenly, and which asks intake questions. */
export const clinic: Business = {
  resources: {
    'clinic-1': therapist('Therapist 1'),
    'clinic-2': therapist('Therapist 2'),
    'clinic-3': therapist('Therapist 3'),
  },
  offerings: {
    'clinic-physio': {
      name: 'Physiotherapy',
      reminders: [{ hoursBefore: 48 }, { hoursBefore: 2 }],
      draws: [{ anyOf: ['clinic-1', 'clinic-2', 'clinic-3'], choose: 'least_used' }],
      timing: { type: 'grid', durationMinutes: 45, stepMinutes: 60 },
      bufferAfterMinutes: 15,
      perCustomerLimit: 1,
      perCustomerLimitScope: 'day',
      price: { amount: 5_500, currency: 'EUR' },
      cancellation: [{ hoursBefore: 24, refundPercent: 100 }],
      questions: [
        { id: 'complaint', label: 'What brings you in?', type: 'text', required: true },
        { id: 'side', label: 'Which side?', type: 'choice', choices: ['Left', 'Right', 'Both'] },
        { id: 'weeks', label: 'For how many weeks?', type: 'number' },
        { id: 'born', label: 'Date of birth', type: 'date' },
        { id: 'consent', label: 'I agree to be treated', type: 'consent', required: true },
      ],
    },
  },
};
