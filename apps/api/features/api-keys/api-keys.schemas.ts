import { z } from 'zod';
import { type ApiKey, KeyGrant } from '#libs/domain/access/api-key.js';
import { needsOwnerId, Role } from '#libs/domain/access/principal.js';
import { iso, isoOrNull } from '#libs/domain/time.js';
import { Timestamp } from '../../platform/http/schemas.js';

export const NewKey = z
  .strictObject({
    ...KeyGrant.shape,
    newOwner: z
      .boolean()
      .optional()
      .describe(
        'False: `ownerId` must be in use. True: it need not be. Absent: it must not look like one mistyped.',
      ),
  })
  .refine(({ role, ownerId }) => needsOwnerId(role) === (ownerId !== undefined), {
    path: ['ownerId'],
    error: 'Required for the role "owner", and for no other',
  });
export type NewKey = z.output<typeof NewKey>;

export const KeyView = z
  .object({
    id: z.string(),
    name: z.string(),
    role: Role,
    ownerId: z.string().nullable(),
    createdAt: Timestamp,
    revokedAt: Timestamp.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type KeyView = z.output<typeof KeyView>;

export const IssuedKey = KeyView.extend({
  key: z.string().describe('Shown here only: just its hash is stored.'),
});
export type IssuedKey = z.output<typeof IssuedKey>;

export const keyView = (id: string, { name, role, ownerId, createdAt, revokedAt }: ApiKey): KeyView => ({
  id,
  name,
  role,
  ownerId: ownerId ?? null,
  createdAt: iso(createdAt),
  revokedAt: isoOrNull(revokedAt),
});
