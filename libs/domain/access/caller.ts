import { z } from 'zod';

export const Role = z.enum(['admin', 'owner', 'storefront', 'auditor', 'metrics']);
export type Role = z.output<typeof Role>;

export const NamedByOwner = z.boolean().optional().describe('An owner named the customer.');

/** Whoever a decision is made for. */
export interface Caller {
  readonly role: Role | 'system';
  readonly ownerId?: string;
}

export const SYSTEM: Caller = { role: 'system' };

/** A storefront acts for customers, and is held to what a customer may do and see. */
export const CUSTOMER: Caller = { role: 'storefront' };

/** Named one by one, so that a new role is no staff until it is made so. */
const STAFF: readonly Caller['role'][] = ['admin', 'owner', 'auditor', 'system'];

export const isStaff = ({ role }: Caller) => STAFF.includes(role);

/**
 * An owner can name any customer id, so what an owner enters is no proof that they know that person,
 * and must not show them the person's details. Absent rather than false, to keep events small.
 */
export const namedByOwner = ({ role }: Caller) => role === 'owner' || undefined;

/** Owners are the only callers whose reach depends on who owns a resource. */
export const reaches = (caller: Caller, ownerId: string | undefined) =>
  caller.role !== 'owner' || caller.ownerId === ownerId;
