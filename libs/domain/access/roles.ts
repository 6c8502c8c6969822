/** What each role may do, and how far it reaches. Routes, rules, lists and the dashboard all ask this table. */

export const PERMISSIONS = [
  // Resources, offerings, availability and the settings.
  'catalogue.read',
  'catalogue.edit',
  // One customer's bookings, carts, waitlist entries and details.
  'bookings.read',
  // Whatever a customer may do, within the customer's rules.
  'bookings.sell',
  // What only staff may do with a booking. It also passes over the limits that bind customers.
  'bookings.manage',
  'payments.take-cash',
  'payments.refund',
  'customers.edit',
  'customers.export',
  // Reads across customers, what is not on sale, and the dashboard.
  'back-office.read',
  // What belongs to no one owner: payments, the log, keys, webhooks and the settings.
  'business.read',
  'business.manage',
  'metrics.read',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export interface Grant {
  readonly permissions: readonly Permission[];
  /** `owned`: only the resources with the key's `ownerId`, and what belongs to them. */
  readonly scope: 'everything' | 'owned';
}

export const ROLES = {
  admin: { scope: 'everything', permissions: PERMISSIONS },
  owner: {
    scope: 'owned',
    permissions: [
      'catalogue.read',
      'catalogue.edit',
      'bookings.read',
      'bookings.sell',
      'bookings.manage',
      'payments.take-cash',
      'payments.refund',
      'back-office.read',
    ],
  },
  storefront: {
    scope: 'everything',
    permissions: ['catalogue.read', 'bookings.read', 'bookings.sell', 'customers.edit', 'customers.export'],
  },
  auditor: {
    scope: 'everything',
    permissions: [
      'catalogue.read',
      'bookings.read',
      'customers.export',
      'back-office.read',
      'business.read',
      'metrics.read',
    ],
  },
  metrics: { scope: 'everything', permissions: ['metrics.read'] },
} satisfies Record<string, Grant>;
