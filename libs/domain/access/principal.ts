import { z } from 'zod';
import { type Grant, type Permission, ROLES } from './roles.js';
import { EVERYTHING, isLimited, type Scope } from './scope.js';

export const Role = z.enum(Object.keys(ROLES) as (keyof typeof ROLES)[]);
export type Role = z.output<typeof Role>;

export const NamedByOwner = z.boolean().optional().describe('An owner or a limited desk named the customer.');

/** Whom a request or a decision is for. Its role says what it may do and how far it reaches. */
export interface Principal {
  readonly role: Role | 'system';
  readonly ownerId?: string;
  readonly resourceIds?: readonly string[];
  /** Set for every caller of a service that has no Stripe account. */
  readonly cannotPayOnline?: boolean;
}

export const SYSTEM: Principal = { role: 'system' };

/** A storefront acts for customers, and is held to what a customer may do and see. */
export const CUSTOMER: Principal = { role: 'storefront' };

const GRANTS = new Map<string, Grant>([
  ...Object.entries(ROLES),
  ['system', { ...ROLES.admin, actsAs: 'system' }],
]);

/** For a role that this release does not know, such as that of a key which a newer node made. */
const NOTHING: Grant = { description: '', actsAs: 'customer', scope: 'owned', permissions: [] };

export const grantOf = (role: string) => GRANTS.get(role) ?? NOTHING;

export const may = ({ role }: Principal, permission: Permission) =>
  grantOf(role).permissions.includes(permission);

/** Staff who may not refund as they see fit, such as a desk. See `selling/by-policy.ts`. */
export const keepsToPolicy = (caller: Principal) =>
  may(caller, 'bookings.manage') && !may(caller, 'payments.refund');

export const rolesWith = (permission: Permission) => Role.options.filter((role) => may({ role }, permission));

export const needsOwnerId = (role: Role) => grantOf(role).scope === 'owned';

export const canBeLimited = (role: Role) => grantOf(role).scope === 'resources';

/** Whether it is for a person, who uses the dashboard or the door page, and not only for a program. */
export const maySignIn = (caller: Principal) =>
  may(caller, 'back-office.read') || may(caller, 'tickets.check-in');

export function scopeOf({ role, ownerId, resourceIds }: Principal): Scope {
  switch (grantOf(role).scope) {
    case 'everything':
      return EVERYTHING;
    case 'owned':
      // No owner has the empty id, so a principal that names none reaches nothing.
      return { kind: 'owned', ownerId: ownerId ?? '' };
    case 'resources':
      return resourceIds ? { kind: 'resources', resourceIds } : EVERYTHING;
  }
}

/**
 * An owner or a limited desk can name any customer id, so what they enter is no proof that they know that person,
 * and must not show them the person's details. Absent rather than false, to keep events small.
 */
export const namedByOwner = (caller: Principal) => isLimited(scopeOf(caller)) || undefined;
