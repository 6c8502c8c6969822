import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { invalid, Refusal } from '#libs/domain/refusal.js';

/** What a write expects to find. */
export interface Preconditions {
  /** `If-Match`: one of these ETags. `*` stands for any. */
  readonly ifMatch?: readonly string[];
  /** `If-None-Match: *`: create, and never replace. */
  readonly createOnly?: boolean;
}

/** A digest of the content. A stream's version would not do: every hold raises that of its resource. */
export const etagOf = (content: object | string) =>
  `"${hash('sha256', stringify(content), 'base64url').slice(0, 22)}"`;

/** A proxy that compresses an answer puts `W/` before its ETag, which still names the same content. */
export function parseIfMatch(header: string): string[] {
  const etags = header.split(',').map((etag) => etag.trim().replace(/^W\//, ''));
  if (etags.every((etag) => /^(\*|"[^"]*")$/.test(etag))) return etags;
  throw invalid('If-Match', 'Send the ETag of an earlier answer, with its quotation marks');
}

/** Call it inside the decision that writes, so that no other write comes between. No ETag means that nothing is there. */
export function checkPreconditions({ ifMatch, createOnly }: Preconditions, what: string, etag?: string) {
  if (createOnly && etag) {
    const errors = [{ field: 'id', message: 'Already taken' }];
    throw new Refusal('already_exists', `The ${what} cannot be created: the id is taken.`, { errors });
  }
  if (!ifMatch || (etag && (ifMatch.includes(etag) || ifMatch.includes('*')))) return;
  throw new Refusal(
    'precondition_failed',
    etag
      ? `Someone changed the ${what} after you read it. Nothing was saved: read it again, and redo your change.`
      : `The ${what} has been deleted, or never existed. Nothing was saved.`,
  );
}
