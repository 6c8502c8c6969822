import { z } from 'zod';
import { AccessView, accessView, checkAccess } from '#libs/domain/access/access.js';
import { type ApiKey, KeyGrant } from '#libs/domain/access/api-key.js';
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
  .superRefine(checkAccess);
export type NewKey = z.output<typeof NewKey>;

export const KeyView = z
  .object({
    id: z.string(),
    name: z.string(),
    ...AccessView.shape,
    createdAt: Timestamp,
    revokedAt: Timestamp.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type KeyView = z.output<typeof KeyView>;

export const IssuedKey = KeyView.extend({
  key: z.string().describe('Shown here only: just its hash is stored.'),
});
export type IssuedKey = z.output<typeof IssuedKey>;

export const keyView = (id: string, { name, createdAt, revokedAt, ...access }: ApiKey): KeyView => ({
  id,
  name,
  ...accessView(access),
  createdAt: iso(createdAt),
  revokedAt: isoOrNull(revokedAt),
});
