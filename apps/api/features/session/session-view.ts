import { z } from 'zod';
import { AccessView } from '#libs/domain/access/access.js';
import { PERMISSIONS } from '#libs/domain/access/roles.js';

const SignedInPerson = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  needsAuthenticator: z.boolean().describe('Until they add one, they can use only /v1/account.'),
});

export const Session = z
  .object({
    ...AccessView.shape,
    person: SignedInPerson.nullable().describe('Null if a key opened the session.'),
    permissions: z.array(z.enum(PERMISSIONS)),
    sandbox: z.boolean(),
    csrfToken: z.string().describe('Send it as X-CSRF-Token with each write.'),
  })
  .meta({ id: 'Session' });
export type Session = z.output<typeof Session>;
