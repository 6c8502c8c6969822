import { z } from 'zod';
import { type Grant, type Permission, ROLES } from './roles.js';

export const Role = z.enum(Object.keys(ROLES) as (keyof typeof ROLES)[]);
export type Role = z.output<typeof Role>;

export const NamedByOwner = z.boolean().optional().describe('An owner named the customer.');

/** Whom a request or a decision is for. Its role says what it may do and how far it reaches. */
export interface Principal {
  readonly role: Role | 'system';
  readonly ownerId?: string;
}

export const SYSTEM: Principal = { role: 'system' };

/** A storefront acts for customers, and is held to what a customer may do and see. */
export const CUSTOMER: Principal = { role: 'storefront' };

/** Holdfast's own background work may do whatever an admin may. */
const grantOf = ({ role }: Principal): Grant => ROLES[role === 'system' ? 'admin' : role];

export const may = (caller: Principal, permission: Permission) =>
  grantOf(caller).permissions.includes(permission);

export const rolesWith = (permission: Permission) => Role.options.filter((role) => may({ role }, permission));

/**
 * An owner can name any customer id, so what an owner enters is no proof that they know that person,
 * and must not show them the person's details. Absent rather than false, to keep events small.
 */
export const namedByOwner = ({ role }: Principal) => role === 'owner' || undefined;

/** Owners are the only callers whose reach depends on who owns a resource. */
export const reaches = (caller: Principal, ownerId: string | undefined) =>
  caller.role !== 'owner' || caller.ownerId === ownerId;
