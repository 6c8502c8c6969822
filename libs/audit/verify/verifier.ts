import type { NewEvent } from '#libs/event-store/event-store.js';
import { Fault, type Place } from '../fault.js';
import { reachOf, Sealer } from '../seal.js';
import { type BulkData, checkBulkEvent } from './bulk.js';
import {
  type BlockData,
  Capacities,
  checkClaims,
  HOLD_CHANGES,
  type HoldData,
  type OfferingData,
} from './capacity.js';
import { checkMoveHolds, checkMovePaid } from './held-move.js';
import { type BookingData, checkBookingEvent } from './lifecycle.js';
import {
  checkNotOverpaid,
  checkPaidFor,
  checkPaymentEvent,
  checkRefunds,
  type PaymentData,
} from './money.js';
import { checkDiscounts, countUse, type PromoData } from './promo.js';
import { type BookingRecord, type Event, type Must, mustHold, type StreamRecord, when } from './records.js';
import { checkSeriesDate, type SeriesDateData } from './series.js';
import { Accounts, type StaffData } from './staff.js';
import { DiskBackedMap } from './disk-backed-map.js';

const must: Must = mustHold('log');

export type PlacedEvent = NewEvent & Place;

export interface VerifierOptions {
  /** Seals that were made earlier, which the log must still match. */
  readonly seals?: readonly string[];
  /** A further check of each event. It returns what is wrong, if anything. */
  readonly inspect?: (event: PlacedEvent) => string | undefined;
  readonly streamsInMemory?: number;
}

/** Takes a log in order, and throws the first `Fault` in it. */
export class Verifier {
  private readonly sealer = new Sealer();
  private readonly capacities = new Capacities();
  private readonly accounts = new Accounts();
  private readonly streams: DiskBackedMap<StreamRecord>;
  private readonly seals: string[];
  private sealedEvents = 0;
  /** Checks that wait for the end of the request, each with the last event that called for it. */
  private readonly pending = new Map<object, { event: PlacedEvent; check: () => void }>();
  private requestId?: string;

  constructor(private readonly options: VerifierOptions = {}) {
    this.streams = new DiskBackedMap(() => ({ version: 0, recordedAt: 0 }), options.streamsInMemory);
    this.seals = (options.seals ?? []).toSorted((a, b) => reachOf(a) - reachOf(b));
  }

  add(event: PlacedEvent) {
    if (event.requestId !== this.requestId) this.endRequest();
    this.requestId = event.requestId;
    this.checkSeals();
    reportFaultsAt(event, () => this.check(event));
    this.sealer.add(event);
  }

  finish() {
    this.endRequest();
    this.checkSeals();
    const { events, seal } = this.sealer;
    const [unmet] = this.seals;
    if (unmet)
      throw new Fault('seal', `The seal covers ${reachOf(unmet)} events, and the log has ${events}.`);
    return { events, seal };
  }

  close() {
    this.streams.close();
  }

  private check(event: PlacedEvent) {
    const { stream, type, version, recordedAt, actor, requestId } = event;
    const record = this.streams.get(stream);
    must(version === record.version + 1, () => `Expected version ${record.version + 1} of this stream.`);
    must(
      recordedAt >= record.recordedAt,
      () => `It is dated before the last one, ${when(record.recordedAt)}.`,
    );
    must(actor && requestId, () => 'It does not say who caused it.');
    const complaint = this.options.inspect?.(event);
    must(!complaint, () => complaint!);
    record.version = version;
    record.recordedAt = recordedAt;

    // A bulk action goes on in its author's name, and a change to the staff may be a person's own removal.
    if (/^(bulk|staff)-/.test(stream)) this.pending.set(this.accounts, { event, check: () => {} });
    else if (!this.pending.has(this.accounts))
      this.pending.set(this.accounts, { event, check: () => this.accounts.checkActor(actor) });

    if (type === 'ResourceDefined')
      this.capacities.defineResource(record, event as Event<{ capacity: number }>);
    else if (type === 'ResourceIdReused')
      this.capacities.startAfresh(record, event as Event<{ generation: number }>);
    else if (type === 'BlockPlaced' || type === 'BlockRemoved')
      this.capacities.applyBlock(record, event as Event<BlockData>);
    else if (type === 'OfferingDefined') this.capacities.defineOffering(event as Event<OfferingData>);
    else if (type === 'PromoCodeDefined') record.promo = event.data as PromoData;
    else if (stream.startsWith('staff-')) this.accounts.apply(event as Event<StaffData>);
    else if (stream.startsWith('bulk-'))
      checkBulkEvent(record, event as Event<BulkData>, (name) => this.streams.get(name));
    else if (stream.startsWith('uses-')) this.checkUse(event as Event<HoldData> & Place);
    else if (Object.hasOwn(HOLD_CHANGES, type)) this.checkHold(record, event as Event<HoldData>);
    else if (stream.startsWith('cart-')) this.checkCart(record, event as Event<BookingData | PaymentData>);
  }

  private checkUse(event: Event<HoldData> & Place) {
    this.pending.set(event, { event, check: countUse((name) => this.streams.get(name), event) });
  }

  private checkHold(record: StreamRecord, event: Event<HoldData>) {
    const { bookingId } = event.data;
    const booking = this.streams.get(`cart-${bookingId.split('-')[0]}`).bookings?.[bookingId];
    this.capacities.apply(record, booking, event);
    this.pending.set(booking!, {
      event,
      check: () => this.checkAgreement(bookingId, booking!),
    });
  }

  private checkCart(cart: StreamRecord, event: Event<BookingData | PaymentData>) {
    const { data } = event;
    if ('paymentId' in data) {
      checkPaymentEvent(cart, event as Event<PaymentData>);
      const payment = cart.payments![data.paymentId]!;
      this.pending.set(payment, { event, check: () => checkRefunds(data.paymentId, payment) });
      return;
    }
    checkBookingEvent((cart.bookings ??= {}), event as Event<BookingData>);
    if (event.type === 'BookingHeld') checkSeriesDate(cart, event as Event<SeriesDateData>);
    const booking = cart.bookings[data.bookingId]!;
    if (booking.code ?? booking.discountedBy ?? cart.uses)
      this.pending.set(cart, {
        event,
        check: () => checkDiscounts(event.stream.slice('cart-'.length), cart),
      });
    if (data.cost?.lines && booking.credited)
      this.pending.set(data.cost, { event, check: () => checkNotOverpaid(data.bookingId, booking, cart) });
    if (event.type === 'BookingConfirmed') checkPaidFor(data.bookingId, booking, data.basis);
    this.pending.set(booking, {
      event,
      check: () => this.checkAgreement(data.bookingId, booking),
    });
    if (data.paidBy) this.pending.set(event, { event, check: () => checkMovePaid(cart, data) });
  }

  private checkAgreement(id: string, booking: BookingRecord) {
    checkClaims(id, booking, this.capacities.isCurrent);
    checkMoveHolds(id, booking);
  }

  private endRequest() {
    for (const { event, check } of this.pending.values()) reportFaultsAt(event, check);
    this.pending.clear();
    this.streams.tidy();
  }

  private checkSeals() {
    const { events } = this.sealer;
    while (this.seals[0] && reachOf(this.seals[0]) === events) {
      if (this.seals.shift() !== this.sealer.seal) {
        const span = `events ${this.sealedEvents + 1} to ${events}`;
        throw new Fault('seal', `The seal does not match: one of ${span} was changed, removed or reordered.`);
      }
      this.sealedEvents = events;
    }
  }
}

function reportFaultsAt(place: Place, check: () => void) {
  try {
    check();
  } catch (error) {
    if (error instanceof Fault) throw new Fault(error.kind, error.message, place);
    if (error instanceof TypeError) throw new Fault('log', `It is malformed: ${error.message}.`, place);
    throw error;
  }
}
