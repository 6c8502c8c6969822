/**
 * How far a principal reaches. What each kind takes in is said in two places, and the compiler asks for both:
 * `resource/reach.ts` for decisions, and `projections/ownership/reach.ts` for lists.
 * test/audit/handover.spec.ts checks that they agree.
 */
export type Scope =
  | { readonly kind: 'everything' }
  /** An owner's resources, and what was booked on them while they were theirs. */
  | { readonly kind: 'owned'; readonly ownerId: string }
  /** Some resources, and every booking that draws on one of them, whatever else it draws on. */
  | { readonly kind: 'resources'; readonly resourceIds: readonly string[] };

export const EVERYTHING: Scope = { kind: 'everything' };

export const isLimited = (scope: Scope) => scope.kind !== 'everything';

/** To whom the resources and customers that are added within this scope belong. */
export const ownerOf = (scope: Scope) => (scope.kind === 'owned' ? scope.ownerId : undefined);
