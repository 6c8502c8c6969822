const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export interface Time {
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface ClaimRequest {
  readonly offeringId: string;
  readonly customerId: string;
  readonly time: Time | null;
  readonly quantity: number;
}

/** So much of a resource, a slot or a customer's limit. */
export interface Use extends Time {
  readonly pool: string;
  readonly units: number;
}

interface Offering {
  readonly draws: { resourceId?: string; anyOf?: string[]; units: number; per?: 'hour' | 'stock' }[];
  readonly bufferBeforeMinutes: number;
  readonly bufferAfterMinutes: number;
  readonly perCustomerLimit: number;
  readonly noticeMinutes: number;
  readonly active: boolean;
  readonly slots: (Time & { capacity: number })[];
  /** What each resource's id meant when it was saved. */
  readonly pools: ReadonlyMap<string, string>;
}

export interface CatalogueData {
  readonly purpose?: string;
  readonly capacity: number;
  readonly status: string;
  readonly generation: number;
  readonly offeringId: string;
  readonly definition: Offering;
  readonly slots: Offering['slots'];
}

const ALWAYS = { startsAt: -Infinity, endsAt: Infinity };

export const isLimit = ({ pool }: Use) => pool.startsWith('limit-');

/** What is sold, and what a sale of it takes. */
export class Catalogue {
  readonly offerings = new Map<string, Offering>();
  readonly blocks = new Map<string, Use>();
  private readonly resources = new Map<string, { capacity: number; status: string }>();
  /** By stream. A resource that takes a deleted one's id has a pool of its own. */
  private readonly pools = new Map<string, string>();
  private readonly awaitingLimit = new Set<string>();

  apply(
    stream: string,
    type: string,
    { capacity, status, offeringId, definition, slots, generation, purpose }: CatalogueData,
  ) {
    if (type === 'ResourceIdReused') this.pools.set(stream, `${stream}~${generation}`);
    const pool = this.poolOf(stream);
    const resource = this.resources.get(pool);
    if (type === 'OfferingDefined' && definition.perCustomerLimit > 0) this.awaitingLimit.delete(offeringId);
    if (purpose === 'prepare_limit') this.awaitingLimit.add(offeringId);
    else if (type === 'OfferingDefined')
      this.offerings.set(offeringId, { ...definition, slots, pools: new Map(this.pools) });
    if (type === 'ResourceListingChanged') resource!.status = status;
    if (type === 'ResourceDefined')
      this.resources.set(pool, { capacity, status: resource?.status ?? 'active' });
  }

  poolOf(stream: string, pools: Offering['pools'] = this.pools) {
    return pools.get(stream) ?? stream;
  }

  /** A sale takes one option from each list. */
  needsOf({ offeringId, customerId, time, quantity }: ClaimRequest): Use[][] {
    const offering = this.offerings.get(offeringId)!;
    const needs = offering.draws.map(({ resourceId, anyOf = [resourceId], units, per }) =>
      anyOf.map((id) => ({
        pool: this.poolOf(`resource-${id}`, offering.pools),
        ...occupied(offering, time, per),
        units: units * quantity,
      })),
    );
    if (offering.perCustomerLimit > 0 || this.awaitingLimit.has(offeringId))
      needs.push([limitOf({ offeringId, customerId, quantity })]);
    if (offering.slots.length) {
      const { startsAt } = time!;
      needs.push([{ pool: `slots-${offeringId}`, startsAt, endsAt: startsAt + 1, units: quantity }]);
    }
    return needs;
  }

  /** Whether a need can be met from options that `fit`: by one for all, or one each where none holds more. */
  canMeet(options: Use[], fit: (use: Use) => boolean) {
    if (options.some(fit)) return true;
    return (
      this.holdOneEach(options) &&
      options.filter((use) => fit({ ...use, units: 1 })).length >= options[0]!.units
    );
  }

  holdOneEach(options: Use[]) {
    const isDeleted = ({ pool }: Use) => this.resources.get(pool)!.status === 'deleted';
    return options.length > 1 && options.every((use) => isDeleted(use) || this.capacityFor(use) <= 1);
  }

  capacityFor({ pool, startsAt }: Use) {
    const [, kind, id] = /^(\w+)-([^:]+)/.exec(pool)!;
    if (kind === 'resource') return this.resources.get(pool)!.capacity;
    const { perCustomerLimit, slots } = this.offerings.get(id!)!;
    if (kind === 'limit') return perCustomerLimit || Infinity;
    return slots.find((slot) => slot.startsAt === startsAt)?.capacity ?? 0;
  }

  isOpenToAll({ pool }: Pick<Use, 'pool'>) {
    return (this.resources.get(pool)?.status ?? 'active') === 'active';
  }
}

export const limitOf = ({ offeringId, customerId, quantity }: Omit<ClaimRequest, 'time'>): Use => ({
  pool: `limit-${offeringId}:${customerId}`,
  ...ALWAYS,
  units: quantity,
});

function occupied({ bufferBeforeMinutes, bufferAfterMinutes }: Offering, time: Time | null, per?: string) {
  if (!time || per === 'stock') return ALWAYS;
  const { startsAt, endsAt } = time;
  return per === 'hour'
    ? { startsAt: Math.floor(startsAt / HOUR) * HOUR, endsAt: Math.ceil(endsAt / HOUR) * HOUR }
    : { startsAt: startsAt - bufferBeforeMinutes * MINUTE, endsAt: endsAt + bufferAfterMinutes * MINUTE };
}
