import { followMoveHold } from './held-move.js';
import { Levels } from './levels.js';
import {
  type BookingRecord,
  type Event,
  type Must,
  mustHold,
  type Span,
  type StreamRecord,
  when,
} from './records.js';

const must: Must = mustHold('capacity');

/** The end of a claim that is for all time: stock, or a customer's limit. */
const NEVER = Date.UTC(9999, 0, 1);

const UPCOMING = /^limit-[^:]+\.upcoming:/;

export interface HoldData extends Span {
  readonly bookingId: string;
  readonly expiresAt?: number | null;
  readonly from?: Span | null;
  readonly to?: Span | null;
  readonly keptUntil?: number;
  readonly forMove?: boolean;
}

export interface BlockData extends Span {
  readonly blockId: string;
}

export interface OfferingData {
  readonly offeringId: string;
  readonly definition: { perCustomerLimit: number; perCustomerLimitScope?: string };
  readonly slots: { startsAt: number; endsAt: number; capacity?: number }[];
}

type Change = (data: HoldData) => [before: Span | null | undefined, after: Span | null | undefined];

export const HOLD_CHANGES: Record<string, Change> = {
  HoldPlaced: (claim) => [null, claim],
  HoldExtended: (claim) => [claim, claim],
  HoldConfirmed: (claim) => [claim, claim],
  HoldExpired: (claim) => [claim, null],
  HoldReleased: (claim) => [claim, null],
  HoldMoved: ({ from, to }) => [from, to],
  HoldFinished: (claim) => [claim, { ...claim, endsAt: claim.keptUntil! }],
  HoldReopened: ({ from, to }) => [from, to],
};

/** A claim counts here until an event gives it back. So a sale that displaces a lapsed hold must record its expiry. */
export class Capacities {
  private readonly resources = new Map<string, number>();
  private readonly offerings = new Map<
    string,
    { limit: number; scope: string; slots: Map<number, number> }
  >();
  private readonly levels = new Map<string, Levels>();
  private readonly generations = new Map<string, number>();

  /** A new resource has a deleted one's id, and none of its claims. */
  startAfresh(record: StreamRecord, { stream, data }: Event<{ generation: number }>) {
    this.generations.set(stream, data.generation);
    this.levels.delete(stream);
    record.forGood = 0;
    record.blocks = {};
  }

  /** Whether a claim is on the resource that has the id now. */
  readonly isCurrent = (stream: string, { generation = 0 }: Span) =>
    generation === (this.generations.get(stream) ?? 0);

  defineResource(record: StreamRecord, { stream, data, recordedAt }: Event<{ capacity: number }>) {
    const lowered = data.capacity < (this.resources.get(stream) ?? 0);
    this.resources.set(stream, data.capacity);
    if (lowered) this.mustFit(record, stream, recordedAt, NEVER);
  }

  defineOffering({ data: { offeringId, definition, slots }, recordedAt }: Event<OfferingData>) {
    this.offerings.set(offeringId, {
      limit: definition.perCustomerLimit > 0 ? definition.perCustomerLimit : Infinity,
      scope: definition.perCustomerLimitScope ?? 'total',
      slots: new Map(slots.map(({ startsAt, capacity = Infinity }) => [startsAt, capacity])),
    });
    for (const { startsAt, endsAt } of slots) {
      if (endsAt > recordedAt) this.mustFit({}, `slots-${offeringId}`, startsAt, startsAt + 1);
    }
  }

  apply(record: StreamRecord, booking: BookingRecord | undefined, event: Event<HoldData>) {
    const { stream, type, data, recordedAt } = event;
    const [before, after] = HOLD_CHANGES[type]!(data);
    if (before !== after) {
      if (before) this.count(record, stream, before, -before.units);
      if (after) this.count(record, stream, after, after.units);
    }
    const isExempt = (booking?.mayExceedLimit || type === 'HoldReopened') && stream.startsWith('limit-');
    // A limit on what is still to come holds at each present moment.
    const wanted =
      after && UPCOMING.test(stream) ? { ...after, startsAt: recordedAt, endsAt: recordedAt + 1 } : after;
    if (after && wanted && !isExempt && !(before && (includes(before, after) || includes(before, wanted)))) {
      must(after.units > 0 && after.startsAt < after.endsAt, () => 'The claim is for nothing, or less.');
      if (stream.startsWith('slots-')) this.mustFitSlots(stream, after, recordedAt);
      else this.mustFit(record, stream, startOfNewPart(before, wanted, recordedAt), wanted.endsAt);
    }

    must(booking, () => `The claim is for booking ${data.bookingId}, which was never made.`);
    if (data.forMove) return followMoveHold(booking, event);
    const had = currentOn(stream, booking.taken, this.isCurrent);
    must(same(had, before), () => `Booking ${data.bookingId} has ${tell(had)} here, not ${tell(before)}.`);
    if (!after) return void delete booking.taken[stream];
    const deadline = type === 'HoldConfirmed' ? null : (data.expiresAt ?? null);
    const { startsAt, endsAt, units } = after;
    booking.taken[stream] = { startsAt, endsAt, units, deadline, generation: this.generations.get(stream) };
  }

  /** A block must fit as any claim must, and gives back just what it took. */
  applyBlock(record: StreamRecord, { stream, type, data, recordedAt }: Event<BlockData>) {
    const { blockId: id, startsAt, endsAt, units } = data;
    const blocks = (record.blocks ??= {});
    const [had, placed] = [blocks[id], type === 'BlockPlaced'];
    // The id of a block that is over may be used again.
    const isFree = !had || had.endsAt <= recordedAt;
    must(placed ? isFree : same(had, data), () => `Block ${id} has ${tell(had)} here.`);
    must(units >= 0 && startsAt < endsAt, () => 'The block is for less than nothing.');
    this.count(record, stream, data, placed ? units : -units);
    if (!placed) return void delete blocks[id];
    blocks[id] = { startsAt, endsAt, units };
    this.mustFit(record, stream, startsAt, endsAt);
  }

  private count(record: StreamRecord, stream: string, span: Span, units: number) {
    if (span.endsAt === NEVER) return void (record.forGood = (record.forGood ?? 0) + units);
    if (!this.levels.has(stream)) this.levels.set(stream, new Levels());
    this.levels.get(stream)!.add(span, units);
  }

  /** A booking from before the slots were listed has one claim over the starts of all that it overlaps. */
  private mustFitSlots(stream: string, { startsAt, endsAt }: Span, now: number) {
    const slots =
      endsAt > startsAt + 1 ? this.offerings.get(stream.slice('slots-'.length))?.slots : undefined;
    const later = [...(slots?.keys() ?? [])].filter(
      (start) => Math.max(startsAt, now) < start && start < endsAt,
    );
    for (const start of [startsAt, ...later]) this.mustFit({}, stream, start, start + 1);
  }

  private mustFit({ forGood = 0 }: { forGood?: number }, stream: string, startsAt: number, endsAt: number) {
    const { at, units } = this.levels.get(stream)?.peak(startsAt, endsAt) ?? { at: startsAt, units: 0 };
    const capacity = this.capacityOf(stream, startsAt) ?? 0;
    const claimed = forGood + units;
    must(
      claimed <= capacity,
      () => `${claimed} are claimed at ${when(at)}, but the capacity is ${capacity}.`,
    );
  }

  private capacityOf(stream: string, startsAt: number) {
    const [, kind, offeringId, scope = 'total'] = /^(slots|limit)-([^:.]+)(?:\.(\w+))?/.exec(stream) ?? [];
    if (!kind) return this.resources.get(stream);
    const offering = this.offerings.get(offeringId!);
    if (kind === 'slots') return offering?.slots.get(startsAt);
    return offering && (scope === offering.scope ? offering.limit : Infinity);
  }
}

type IsCurrent = (stream: string, claim: Span) => boolean;

const currentOn = <Claim extends Span>(
  stream: string,
  claims: Record<string, Claim>,
  isCurrent: IsCurrent,
) => (claims[stream] && isCurrent(stream, claims[stream]) ? claims[stream] : undefined);

/** Once a request is over, a booking and the capacities must agree on what it has, and until when. */
export function checkClaims(id: string, booking: BookingRecord, isCurrent: IsCurrent) {
  const { status, deadline } = booking;
  for (const stream of Object.keys({ ...booking.stated, ...booking.taken })) {
    const stated = currentOn(stream, booking.stated, isCurrent);
    const claim = currentOn(stream, booking.taken, isCurrent);
    if (!stated && !claim) continue;
    must(
      same(stated, claim),
      () => `Booking ${id} is ${status} with ${tell(stated)}, but ${stream} has ${tell(claim)} for it.`,
    );
    must(
      claim!.deadline === deadline,
      () =>
        `Booking ${id} is ${firmness(deadline)}, but its claim on ${stream} is ${firmness(claim!.deadline)}.`,
    );
  }
}

const includes = (own: Span, wanted: Span) =>
  own.startsAt <= wanted.startsAt && wanted.endsAt <= own.endsAt && wanted.units <= own.units;

const same = (a?: Span | null, b?: Span | null) => (a && b ? includes(a, b) && includes(b, a) : !a && !b);

const firmness = (deadline: number | null) => (deadline === null ? 'firm' : `held until ${when(deadline)}`);

function tell(span?: Span | null) {
  if (!span) return 'nothing';
  const { units, startsAt, endsAt } = span;
  return endsAt === NEVER ? `${units} for good` : `${units} from ${when(startsAt)} to ${when(endsAt)}`;
}

/** A claim that is only lengthened is not checked again where it was: the capacity may have been greater then. */
function startOfNewPart(before: Span | null | undefined, after: Span, now: number) {
  if (after.endsAt === NEVER) return now;
  return before && includes(before, { ...after, endsAt: before.endsAt })
    ? Math.max(after.startsAt, before.endsAt)
    : after.startsAt;
}
