import { asOf, type Catalogue, type ClaimRequest, isLimit, type Time, type Use } from './catalogue.js';
import { must } from './violation.js';

export interface Terms {
  readonly approval?: object;
  readonly deposit?: { percent: number; refundable: boolean };
  readonly cancellation?: { hoursBefore: number; refundPercent: number }[];
  readonly freeWhenFinished?: boolean;
  readonly issuesTickets?: boolean;
  readonly questions?: { id: string; required?: boolean }[];
}

export interface SaleData extends ClaimRequest {
  readonly bookingId: string;
  readonly terms: Terms;
  readonly cost?: { total: number };
  readonly expiresAt?: number;
  readonly claims?: (Time & { on: string; id: string; generation?: number; left?: true })[];
  readonly overridden?: { rules: string[] };
  readonly entryId?: string;
  readonly seriesId?: string;
  readonly early?: boolean;
  readonly status?: string;
  readonly cancellationFee?: number;
  readonly by?: string;
}

export interface Sale extends ClaimRequest {
  readonly id: string;
  readonly cartId: string;
  readonly seriesId?: string;
  offeringId: string;
  terms: Terms;
  /** Staff placed it beyond its customer's limit. */
  mayExceedLimit?: boolean;
  /** What it was before each move by staff, since it was confirmed or its customer last moved it. */
  earlier: { time: Time | null; total: number; terms: Terms }[];
  movedByCustomer?: boolean;
  /** What it took before it was cut short. */
  uncut?: Use[];
  customerId: string;
  status: string;
  time: Time | null;
  quantity: number;
  total: number;
  deadline: number;
  uses: Use[];
}

const STATUS_AFTER: Record<string, string> = {
  BookingSubmitted: 'pending_approval',
  BookingConfirmed: 'confirmed',
  BookingStarted: 'in_service',
  BookingCompleted: 'completed',
  BookingMarkedNoShow: 'no_show',
  BookingCancelled: 'cancelled',
  BookingExpired: 'expired',
};

export const isTentative = ({ status }: Sale) => status === 'held' || status === 'pending_approval';
export const isVoid = ({ status }: Sale) => status === 'expired' || status === 'cancelled';

/** Every booking. What one takes is worked out from the catalogue, and not read from its events. */
export class Sales {
  readonly all: Sale[] = [];
  readonly byId = new Map<string, Sale>();
  private readonly byPool = new Map<string, Map<Sale, Use>>();

  constructor(private readonly catalogue: Catalogue) {}

  /** Returns what the booking takes that it did not have before. */
  apply(type: string, data: SaleData, now: number): Use[] {
    if (type === 'BookingHeld') this.add(data);
    const sale = this.byId.get(data.bookingId)!;
    if (type === 'MoveHeld') return [];
    if (type === 'BookingStepUndone') return this.undo(sale, data, now);
    if (type === 'BookingTransferred') return this.transfer(sale, data.customerId, now);
    if (type === 'BookingCountedInSlots') return this.countInSlots(sale, now);
    const { uses: before, quantity } = sale;
    const isOnlyElsewhere =
      !data.offeringId &&
      data.time?.startsAt === sale.time?.startsAt &&
      data.time?.endsAt === sale.time?.endsAt;
    if (type === 'BookingResized' && data.cancellationFee) sale.movedByCustomer = true;
    if (type === 'BookingMoved' && !isTentative(sale)) {
      sale.movedByCustomer ||= data.by === 'customer';
      const { time, total, terms } = sale;
      if (!isOnlyElsewhere)
        sale.earlier = data.by === 'customer' ? [] : [...sale.earlier, { time, total, terms }];
    }
    if (type === 'BookingMoved' && data.offeringId)
      Object.assign(sale, { offeringId: data.offeringId, terms: data.terms });
    if (type === 'BookingMoved' || data.overridden)
      sale.mayExceedLimit = data.overridden?.rules.includes('customer_limit');
    sale.status = STATUS_AFTER[type] ?? sale.status;
    sale.time = data.time ?? sale.time;
    sale.quantity = data.quantity ?? quantity;
    sale.total = data.cost?.total ?? sale.total;
    sale.deadline =
      data.expiresAt ?? (isTentative(sale) || sale.status === 'expired' ? sale.deadline : Infinity);

    if (isVoid(sale)) this.occupy(sale, []);
    else if (sale.quantity < quantity) {
      const smaller = (use: Use) => ({ ...use, units: (use.units / quantity) * sale.quantity });
      // Fewer units than the quantity means that it is spread, and then whole resources are given up.
      const spread = before.filter(({ units }) => units < quantity);
      const kept = spread.filter((use) => claimOn(use, data));
      must(
        'oversold',
        !spread.length || kept.length === sale.quantity,
        () => `${sale.id} keeps ${kept.length} of its group.`,
      );
      this.occupy(sale, [...kept, ...before.filter((use) => !spread.includes(use)).map(smaller)]);
    } else if (type === 'BookingCountedInLimit') {
      const added = this.catalogue
        .needsOf(sale)
        .flat()
        .filter((use) => isLimit(use) && claimOn(use, data) && !before.some(({ pool }) => pool === use.pool));
      this.occupy(sale, [...before, ...added]);
    } else if (sale.status === 'completed' || sale.status === 'no_show') {
      if (data.claims && (data.early || sale.terms.freeWhenFinished)) this.cutShort(sale, data);
    } else if (data.claims) {
      const uses = this.chosen(sale, data).map((use) => withoutPast(use, data, now));
      this.occupy(sale, [...uses, ...before.flatMap((use) => leftBehind(use, data))]);
      return uses
        .filter((use) => !(sale.mayExceedLimit && isLimit(use)))
        .flatMap((use) => beyond(asOf(use, now), before));
    }
    return [];
  }

  /** Whether there is room beside the bookings that `count`, and beside `others`. */
  fits(wanted: Use, counts: (sale: Sale) => boolean, others: readonly Use[] = []) {
    const overlaps = ({ startsAt, endsAt }: Use) => startsAt < wanted.endsAt && wanted.startsAt < endsAt;
    const rivals = [...others, ...this.catalogue.blocks.values()].filter(
      (use) => use.pool === wanted.pool && overlaps(use),
    );
    this.byPool.get(wanted.pool)?.forEach((use, sale) => overlaps(use) && counts(sale) && rivals.push(use));

    const takenAt = (instant: number) =>
      rivals.reduce((sum, use) => sum + (use.startsAt <= instant && instant < use.endsAt ? use.units : 0), 0);
    const peak = Math.max(0, ...rivals.map(({ startsAt }) => takenAt(Math.max(startsAt, wanted.startsAt))));
    return peak + wanted.units <= this.catalogue.capacityFor(wanted);
  }

  private add({ bookingId: id, offeringId, customerId, time, quantity, terms, seriesId }: SaleData) {
    const cartId = id.split('-')[0]!;
    const claimRequest = { offeringId, customerId, time, quantity };
    const sale = {
      id,
      cartId,
      seriesId,
      ...claimRequest,
      terms,
      earlier: [],
      status: 'held',
      total: 0,
      deadline: 0,
      uses: [],
    };
    this.all.push(sale);
    this.byId.set(id, sale);
  }

  /** The events are believed only about which of several resources was picked. */
  private chosen(sale: Sale, data: SaleData) {
    return this.catalogue.needsOf(sale).flatMap((options) => {
      const picked = options.filter((option) => claimOn(option, data) && !claimOn(option, data)!.left);
      if (picked.length === 1) return picked;
      const isOneEach = picked.length === sale.quantity && this.catalogue.holdOneEach(options);
      must(
        'oversold',
        isOneEach,
        () => `${sale.id} takes ${picked.length} of ${options[0]!.pool} and its group.`,
      );
      return picked.map((use) => ({ ...use, units: 1 }));
    });
  }

  /** The slots were edited under it, so it takes a place in each that it overlaps. */
  private countInSlots(sale: Sale, now: number): Use[] {
    const pool = `slots-${sale.offeringId}`;
    const { startsAt: from, endsAt: to } = sale.time!;
    const { slots } = this.catalogue.offerings.get(sale.offeringId)!;
    const same = slots.filter(({ startsAt, endsAt }) => startsAt === from && endsAt === to);
    const under = slots.filter(({ startsAt, endsAt }) => startsAt < to && Math.max(from, now) < endsAt);
    const places = (same.length ? same : under).map(({ startsAt }) => ({
      pool,
      startsAt,
      endsAt: startsAt + 1,
      units: sale.quantity,
    }));
    const all = { ...places[0]!, endsAt: places.at(-1)!.endsAt };
    this.occupy(sale, [...sale.uses.filter((use) => use.pool !== pool), all]);
    return places;
  }

  private cutShort(sale: Sale, data: SaleData) {
    const cut = (use: Use) => (use.endsAt < Infinity ? { ...use, endsAt: claimOn(use, data)!.endsAt } : use);
    sale.uncut = sale.uses;
    this.occupy(sale, sale.uses.map(cut));
  }

  private undo(sale: Sale, data: SaleData, now: number): Use[] {
    const { uses: kept, uncut = [] } = sale;
    Object.assign(sale, { status: data.status, time: data.time ?? sale.time, uncut: undefined });
    const taken: Use[] = [];
    const whole = (use: Use) => {
      const { endsAt } = uncut.find(({ pool }) => pool === use.pool) ?? use;
      if (endsAt === use.endsAt) return use;
      const claim = claimOn(use, data)!;
      must('answer', claim.endsAt === endsAt || endsAt <= now, () => `${sale.id} did not get its time back.`);
      if (claim.endsAt > use.endsAt && !isLimit(use))
        taken.push({ ...use, startsAt: Math.max(use.endsAt, claim.startsAt), endsAt });
      return { ...use, startsAt: Math.max(use.startsAt, claim.startsAt), endsAt: claim.endsAt };
    };
    this.occupy(sale, kept.map(whole));
    return taken;
  }

  private transfer(sale: Sale, customerId: string, now: number): Use[] {
    const theirs = (use: Use) =>
      isLimit(use) ? { ...use, pool: use.pool.replace(/:.*/, `:${customerId}`) } : use;
    sale.customerId = customerId;
    sale.uncut = sale.uncut?.filter((use) => !isLimit(use));
    this.occupy(sale, sale.uses.map(theirs));
    // A booking that is over is not among those still to come.
    const counts = (use: Use) => isLimit(use) && asOf(use, now).startsAt < use.endsAt;
    return sale.uses.filter(counts).flatMap((use) => beyond(asOf(use, now), []));
  }

  private occupy(sale: Sale, uses: Use[]) {
    for (const { pool } of sale.uses) this.byPool.get(pool)!.delete(sale);
    sale.uses = uses;
    for (const use of uses)
      this.byPool.set(use.pool, (this.byPool.get(use.pool) ?? new Map<Sale, Use>()).set(sale, use));
  }
}

const claimOn = ({ pool }: Use, { claims }: SaleData) =>
  claims!.find(({ on, id, generation }) => `${on}-${id}${generation ? `~${generation}` : ''}` === pool);

/** Whoever joins a running time need not take what has already passed of it. */
function withoutPast(use: Use, data: SaleData, now: number): Use {
  const { startsAt } = claimOn(use, data)!;
  return use.endsAt < Infinity && use.startsAt < startsAt && startsAt <= now ? { ...use, startsAt } : use;
}

/** A booking that changes resource while it runs keeps what it has used of the old one, and never more than it had. */
function leftBehind(use: Use, data: SaleData): Use[] {
  const claim = claimOn(use, data);
  return claim?.left ? [{ ...use, endsAt: Math.min(use.endsAt, claim.endsAt) }] : [];
}

/** The part of a use that comes after what the booking already had. */
function beyond(use: Use, had: Use[]): Use[] {
  const own = had.find(
    ({ pool, startsAt, units }) => pool === use.pool && startsAt <= use.startsAt && use.units <= units,
  );
  if (!own) return [use];
  return use.endsAt <= own.endsAt ? [] : [{ ...use, startsAt: Math.max(use.startsAt, own.endsAt) }];
}
