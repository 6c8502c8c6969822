/** What a key or a person is given: a role, and how far it reaches. */
import { z } from 'zod';
import { Id } from '../values.js';
import { canBeLimited, needsOwnerId, type Principal, Role } from './principal.js';

const MAX_RESOURCES = 100;

/** In a request. Spread its `shape` into the request's schema, and add `.superRefine(checkAccess)`. */
export const Access = z.object({
  role: Role,
  ownerId: Id.optional(),
  resourceIds: z
    .array(Id)
    .min(1)
    .max(MAX_RESOURCES)
    .optional()
    .describe('Limits a `desk` or a `door` to the bookings on these resources. Absent: all.'),
});

export function checkAccess({ role, ownerId, resourceIds }: Access, context: z.RefinementCtx) {
  const refuse = (field: string, message: string) =>
    context.addIssue({ code: 'custom', path: [field], message });
  if (needsOwnerId(role) !== (ownerId !== undefined))
    refuse('ownerId', 'Required for the role "owner", and for no other');
  if (resourceIds && !canBeLimited(role)) refuse('resourceIds', 'Only for the roles "desk" and "door"');
}

/** In an event. */
export const StoredAccess = z.object({
  role: Role,
  ownerId: z.string().optional(),
  resourceIds: z.array(z.string()).optional(),
});
export type Access = z.output<typeof StoredAccess>;

/** In an answer. */
export const AccessView = z.object({
  role: Role,
  ownerId: z.string().nullable(),
  resourceIds: z.array(z.string()).nullable().describe('Null: not limited to some resources.'),
});

export const accessView = ({ role, ownerId, resourceIds }: Principal): z.output<typeof AccessView> => ({
  role: role as Role,
  ownerId: ownerId ?? null,
  resourceIds: resourceIds ? [...resourceIds] : null,
});

export const principalOf = ({ role, ownerId, resourceIds }: Access) => ({
  role,
  ownerId,
  resourceIds,
});
