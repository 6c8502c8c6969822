/** What each role may do, and how far it reaches. Routes, rules, lists and the dashboard all ask this table. */
import type { Scope } from './scope.js';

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
  // Cancel, move or write to many bookings at once.
  'bookings.bulk',
  // Agree a total other than the listed one.
  'bookings.set-price',
  'payments.take-cash',
  // Give back more than the policy does.
  'payments.refund',
  'customers.edit',
  'customers.erase',
  'customers.export',
  // Scan tickets, undo a scan, and list who is to come.
  'tickets.check-in',
  // Reads across customers, what is not on sale, and the dashboard.
  'back-office.read',
  // What belongs to no one owner: payments, the log, keys, webhooks and the settings.
  'business.read',
  'business.manage',
  'metrics.read',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export interface Grant {
  /** For the person who chooses a role. */
  readonly description: string;
  /** Whose doing it is when this role cancels or books, for the refund policy and for who is told. */
  readonly actsAs: 'admin' | 'owner' | 'customer' | 'system';
  /** With `resources`, it reaches everything unless it is given a list of them. */
  readonly scope: Scope['kind'];
  readonly permissions: readonly Permission[];
}

export const ROLES = {
  admin: { description: 'Does everything.', actsAs: 'admin', scope: 'everything', permissions: PERMISSIONS },
  owner: {
    description: 'Manages the resources with its owner id, and their bookings.',
    actsAs: 'owner',
    scope: 'owned',
    permissions: [
      'catalogue.read',
      'catalogue.edit',
      'bookings.read',
      'bookings.sell',
      'bookings.manage',
      'bookings.bulk',
      'bookings.set-price',
      'payments.take-cash',
      'payments.refund',
      'tickets.check-in',
      'back-office.read',
    ],
  },
  desk: {
    description:
      'Books, changes, cancels by the policy and takes cash. It sets no price, and changes no catalogue.',
    actsAs: 'admin',
    scope: 'resources',
    permissions: [
      'catalogue.read',
      'bookings.read',
      'bookings.sell',
      'bookings.manage',
      'payments.take-cash',
      'customers.edit',
      'tickets.check-in',
      'back-office.read',
    ],
  },
  door: {
    description: 'Checks tickets in, and does nothing else.',
    actsAs: 'admin',
    scope: 'resources',
    permissions: ['tickets.check-in'],
  },
  storefront: {
    description: 'For your shop’s server. It acts for customers, and cannot sign in to the dashboard.',
    actsAs: 'customer',
    scope: 'everything',
    permissions: [
      'catalogue.read',
      'bookings.read',
      'bookings.sell',
      'customers.edit',
      'customers.erase',
      'customers.export',
    ],
  },
  auditor: {
    description: 'Reads everything, and changes nothing.',
    actsAs: 'customer',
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
  metrics: {
    description: 'For Prometheus. It reads the metrics, and nothing else.',
    actsAs: 'customer',
    scope: 'everything',
    permissions: ['metrics.read'],
  },
} satisfies Record<string, Grant>;
