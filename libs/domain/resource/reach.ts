/** What a principal's scope takes in, for every decision. `projections/ownership/reach.ts` says the same in SQL. */
import { type Principal, scopeOf } from '../access/principal.js';
import type { DecisionContext } from '../decision-context.js';
import { invalid } from '../refusal.js';
import { exists, ownerAt, Resource } from './resource.js';

/** A resource, or something that was made on resources: a booking or a waitlist entry. */
interface Subject {
  readonly resourceIds: readonly string[];
  /** It belongs to those who owned its resources then. Without it, to those who own them now. */
  readonly madeAt?: number;
}

/** `shared`: it is also someone else's, so the caller may see it but not change it. */
type Reach = 'none' | 'shared' | 'full';

export function reachOver(context: DecisionContext, caller: Principal, subject: Subject): Reach {
  const scope = scopeOf(caller);
  switch (scope.kind) {
    case 'everything':
      return 'full';
    case 'owned': {
      const owners = ownersOf(context, subject);
      if (!owners.includes(scope.ownerId)) return 'none';
      return owners.every((ownerId) => ownerId === scope.ownerId) ? 'full' : 'shared';
    }
    case 'resources':
      return subject.resourceIds.some((id) => scope.resourceIds.includes(id)) ? 'full' : 'none';
  }
}

/** A resource with no owner is everyone's to use, and adds nobody. */
const ownersOf = (context: DecisionContext, { resourceIds, madeAt = Infinity }: Subject) =>
  resourceIds.flatMap((id) => ownerAt(context.read(Resource, id), madeAt) ?? []);

export const reachesResource = (context: DecisionContext, caller: Principal, id: string) =>
  reachOver(context, caller, { resourceIds: [id] }) === 'full';

/** A limited desk may also choose a shared room. `choicesWithin` keeps it from choosing a colleague. */
export const mayBookOn = (context: DecisionContext, caller: Principal, id: string) =>
  scopeOf(caller).kind === 'resources' || reachesResource(context, caller, id);

/** Of a group that has some of a limited desk's resources, it books only those, so that the booking is its own. */
export function choicesWithin(caller: Principal, group: string[]) {
  const own = caller.resourceIds && group.filter((id) => caller.resourceIds!.includes(id));
  return own?.length ? own : group;
}

/** Refuses to limit a key or a person to a resource that does not exist. */
export function requireResources(context: DecisionContext, { resourceIds = [] }: Principal) {
  const unknown = resourceIds.find((id) => !exists(context.read(Resource, id)));
  if (unknown) throw invalid('resourceIds', `There is no resource "${unknown}"`);
}
