import { z } from 'zod';
import { Timestamp } from '../http/schemas.js';

export const FeedView = z.object({ active: z.boolean(), issuedAt: Timestamp.nullable() });
export type FeedView = z.output<typeof FeedView>;

export const IssuedFeed = FeedView.extend({
  url: z.string().describe('Shown here only: just the hash of its token is stored.'),
});
export type IssuedFeed = z.output<typeof IssuedFeed>;
