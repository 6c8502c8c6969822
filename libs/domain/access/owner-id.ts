import { Refusal } from '../refusal.js';

const MAX_LISTED = 100;

/**
 * Checks the owner id of a new key against those in use. Unless the caller says whether the owner is
 * new, an unknown id is taken for a new owner's, but not if it looks like a known one mistyped.
 */
export function checkOwnerId(ownerId: string, known: readonly string[], newOwner?: boolean) {
  if (newOwner || known.includes(ownerId)) return;
  const alike = known.filter((each) => isMistyped(ownerId, each));
  if (newOwner === undefined && !alike.length) return;
  const hint = alike.length ? `Did you mean "${alike[0]}"?` : 'Check its spelling.';
  const message = `No resource or key has the owner "${ownerId}". ${hint} For a new owner, send newOwner: true`;
  throw new Refusal('invalid_request', `ownerId: ${message}`, {
    errors: [{ field: 'ownerId', message }],
    ownerIds: (alike.length ? alike : known).slice(0, MAX_LISTED),
  });
}

/** Other capitals or dashes, or one letter added, dropped, changed or swapped with the next. */
function isMistyped(given: string, known: string) {
  const [a, b] = [given, known].map((id) => id.toLowerCase().replace(/[-_]/g, '')) as [string, string];
  if (a === b) return true;
  if (Math.max(a.length, b.length) < 4 || seriesOf(given) === seriesOf(known)) return false;
  const at = [...`${a} `].findIndex((letter, index) => letter !== b[index]);
  const sameFrom = (inA: number, inB: number) => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2);
  return sameFrom(1, 0) || sameFrom(0, 1) || sameFrom(1, 1) || swapped;
}

/** `host-1` and `host-2`, or `host-a` and `host-b`, differ on purpose. */
const seriesOf = (id: string) => id.replace(/[-_][a-z]$|[A-Z]$/, '').replace(/[-_]?\d+/g, '');
