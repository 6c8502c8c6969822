const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export interface Time {
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface ClaimRequest {
  readonly offeringId: string;
  readonly customerId: string;
  readonly time: Time | null;
  readonly quantity: number;
  /** The one of its group that will do. */
  readonly resourceId?: string;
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
  readonly perCustomerLimitScope?: string;
  readonly noticeMinutes: number;
  readonly doorsOpenMinutes?: number;
  readonly active: boolean;
  readonly slots: (Time & { capacity: number; filling?: boolean })[];
  /** What each resource's id meant when it was saved. */
  readonly pools: ReadonlyMap<string, string>;
}

export interface CatalogueData {
  readonly purpose?: string;
  readonly limitScope?: string;
  readonly capacity: number;
  readonly status: string;
  readonly closures?: Time[];
  readonly generation: number;
  readonly offeringId: string;
  readonly definition: Offering;
  readonly slots: Offering['slots'];
}

const ALWAYS = { startsAt: -Infinity, endsAt: Infinity };

export const isLimit = ({ pool }: Use) => pool.startsWith('limit-');

/** A limit on what is still to come is about this moment alone. */
export const asOf = (use: Use, now: number): Use =>
  use.pool.includes('.upcoming:') ? { ...use, startsAt: now, endsAt: now + 1 } : use;

/** Stock is taken from now on, so a block that is over is not in its way. */
export const fromNowOn = (use: Use, now: number): Use =>
  use.endsAt === Infinity ? { ...use, startsAt: now } : use;

const scopeOf = ({ perCustomerLimit, perCustomerLimitScope = 'total' }: Offering) =>
  perCustomerLimit > 0 ? perCustomerLimitScope : undefined;

/** What is sold, and what a sale of it takes. */
export class Catalogue {
  readonly offerings = new Map<string, Offering>();
  readonly blocks = new Map<string, Use>();
  private readonly resources = new Map<string, { capacity: number; status: string; closures?: Time[] }>();
  /** By stream. A resource that takes a deleted one's id has a pool of its own. */
  private readonly pools = new Map<string, string>();
  /** By offering: the kinds of limit that are about to be set, and that its bookings already count towards. */
  private readonly awaitedLimits = new Map<string, (string | undefined)[]>();

  apply(
    stream: string,
    type: string,
    {
      capacity,
      closures,
      status,
      offeringId,
      definition,
      slots,
      generation,
      purpose,
      limitScope = 'total',
    }: CatalogueData,
  ) {
    if (type === 'ResourceIdReused') this.pools.set(stream, `${stream}~${generation}`);
    const pool = this.poolOf(stream);
    const resource = this.resources.get(pool);
    const awaited = this.awaitedLimits.get(offeringId) ?? [];
    if (purpose === 'prepare_limit') this.awaitedLimits.set(offeringId, [...awaited, limitScope]);
    else if (type === 'OfferingDefined') {
      this.offerings.set(offeringId, { ...definition, slots, pools: new Map(this.pools) });
      this.awaitedLimits.set(
        offeringId,
        awaited.filter((scope) => scope !== scopeOf(definition)),
      );
    }
    if (type === 'ResourceListingChanged') resource!.status = status;
    if (type === 'ResourceDefined')
      this.resources.set(pool, { capacity, closures, status: resource?.status ?? 'active' });
  }

  poolOf(stream: string, pools: Offering['pools'] = this.pools) {
    return pools.get(stream) ?? stream;
  }

  /** A sale takes one option from each list. */
  needsOf(claimRequest: ClaimRequest): Use[][] {
    const { offeringId, time, quantity, resourceId: chosen } = claimRequest;
    const offering = this.offerings.get(offeringId)!;
    const needs = offering.draws.map(({ resourceId, anyOf = [resourceId], units, per }) =>
      (chosen && anyOf.includes(chosen) ? [chosen] : anyOf).map((id) => ({
        pool: this.poolOf(`resource-${id}`, offering.pools),
        ...occupied(offering, time, per),
        units: units * quantity,
      })),
    );
    for (const scope of new Set([scopeOf(offering), ...this.awaitedLimits.get(offeringId)!]))
      if (scope) needs.push([limitOf(claimRequest, scope)]);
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
    const [, kind, id, scope = 'total'] = /^(\w+)-([^:.]+)(?:\.(\w+))?/.exec(pool)!;
    if (kind === 'resource') return this.resources.get(pool)!.capacity;
    const offering = this.offerings.get(id!)!;
    if (kind === 'limit') return scope === scopeOf(offering) ? offering.perCustomerLimit : Infinity;
    return offering.slots.find((slot) => slot.startsAt === startsAt)?.capacity ?? 0;
  }

  /** Whether a bulk action has closed that time, or is still moving bookings into its slot. */
  isClosed({ pool }: Use, time: Time | null) {
    const slots = pool.startsWith('slots-') ? this.offerings.get(pool.slice('slots-'.length))!.slots : [];
    const closed = this.resources.get(pool)?.closures ?? slots.filter(({ filling }) => filling);
    return closed.some(({ startsAt, endsAt }) => time && startsAt < time.endsAt && time.startsAt < endsAt);
  }

  isOpenToAll({ pool }: Pick<Use, 'pool'>) {
    return (this.resources.get(pool)?.status ?? 'active') === 'active';
  }
}

/** Only offerings in UTC have a limit for each day. */
function limitOf({ offeringId, customerId, quantity: units, time }: ClaimRequest, scope: string): Use {
  if (scope === 'total') return { pool: `limit-${offeringId}:${customerId}`, ...ALWAYS, units };
  const pool = `limit-${offeringId}.${scope}:${customerId}`;
  if (scope === 'upcoming') return { pool, startsAt: -Infinity, endsAt: time!.endsAt, units };
  const length = scope === 'day' ? DAY : 1;
  const startsAt = time!.startsAt - (time!.startsAt % length);
  return { pool, startsAt, endsAt: startsAt + length, units };
}

function occupied({ bufferBeforeMinutes, bufferAfterMinutes }: Offering, time: Time | null, per?: string) {
  if (!time || per === 'stock') return ALWAYS;
  const { startsAt, endsAt } = time;
  return per === 'hour'
    ? { startsAt: Math.floor(startsAt / HOUR) * HOUR, endsAt: Math.ceil(endsAt / HOUR) * HOUR }
    : { startsAt: startsAt - bufferBeforeMinutes * MINUTE, endsAt: endsAt + bufferAfterMinutes * MINUTE };
}
