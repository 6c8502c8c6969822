import { z } from 'zod';
import { Id } from '#libs/domain/values.js';
import { commaList, RangeQuery, Timestamp } from '../../platform/http/schemas.js';

export const FeedView = z.object({ active: z.boolean(), issuedAt: Timestamp.nullable() });
export type FeedView = z.output<typeof FeedView>;

export const IssuedFeed = FeedView.extend({
  url: z.string().describe('Shown here only: just the hash of its token is stored.'),
});
export type IssuedFeed = z.output<typeof IssuedFeed>;

export const LiveQuery = RangeQuery.safeExtend({ resourceIds: commaList(Id, 50) });
export type LiveQuery = z.output<typeof LiveQuery>;
