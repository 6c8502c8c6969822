import type { Catalogue, Time } from './catalogue.js';
import type { Sale, Sales } from './sales.js';
import { must } from './violation.js';

interface Intention extends Time {
  readonly kind: string;
  readonly resourceIds: string[];
  readonly offeringId: string;
}

export interface BulkData {
  readonly intention: Intention;
  readonly outcomes: { bookingId: string; result: string }[];
}

const STILL_TO_COME = ['held', 'pending_approval', 'confirmed'];

/** Whoever was in the way of a bulk action, and has stayed there, must have been named to staff by its end. */
export class BulkActions {
  readonly ids: string[] = [];
  /** With each booking that was in its way, and where that booking then was. */
  readonly running = new Map<string, Map<Sale, Sale['uses']>>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly sales: Sales,
  ) {}

  apply(id: string, type: string, { intention, outcomes }: BulkData, now: number) {
    const inTheWay = this.running.get(id)!;
    if (type === 'BulkActionRequested') {
      this.ids.push(id);
      const found = this.sales.all.filter((sale) => this.isInTheWay(sale, intention));
      this.running.set(id, new Map(found.map((sale) => [sale, sale.uses])));
    } else if (type === 'BulkActionRetried') this.running.set(id, new Map());
    else if (type === 'BulkActionAdvanced') {
      for (const { bookingId, result } of outcomes)
        if (result === 'failed') inTheWay.delete(this.sales.byId.get(bookingId)!);
    } else if (type === 'BulkActionFinished') {
      for (const [{ id: bookingId, status, time, deadline, uses }, before] of inTheWay) {
        const isLeft =
          STILL_TO_COME.includes(status) && now < Math.min(deadline, time!.endsAt) && uses === before;
        must(
          'convergence',
          !isLeft,
          () => `The bulk action ${id} has left ${bookingId} behind, and not said so.`,
        );
      }
      this.running.delete(id);
    }
  }

  private isInTheWay({ time, uses, offeringId }: Sale, intention: Intention) {
    if (!time || intention.kind === 'message') return false;
    if (intention.kind === 'reschedule')
      return offeringId === intention.offeringId && time.startsAt === intention.startsAt;
    const pools = intention.resourceIds.map((id) => this.catalogue.poolOf(`resource-${id}`));
    const overlaps = time.startsAt < intention.endsAt && intention.startsAt < time.endsAt;
    return overlaps && uses.some(({ pool }) => pools.includes(pool));
  }
}
