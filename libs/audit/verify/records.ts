/**
 * What the verifier remembers. Nothing in this folder may import the rules that wrote the log: it
 * says again, more simply, what must be true, so that one mistake cannot be made in both.
 */
import type { NewEvent } from '#libs/event-store/event-store.js';
import { Fault, type FaultKind } from '../fault.js';

export interface Event<Data> extends NewEvent {
  readonly data: Data;
}

export interface Span {
  readonly startsAt: number;
  readonly endsAt: number;
  readonly units: number;
  /** How many deleted resources had the id before the one that is meant. */
  readonly generation?: number;
}

export interface BookingRecord {
  status: string;
  deadline: number | null;
  needsApproval: boolean;
  takesDeposit: boolean;
  /** Its latest claims are older than a customer limit, or staff overrode the limit for them. */
  mayExceedLimit?: boolean;
  currency?: string;
  total: number;
  /** Its promo code, which may take nothing off. */
  code?: string;
  /** The promo code that lowers its total. */
  discountedBy?: string;
  credited: number;
  /** Refunds of any cause but a fall in its total, which `credited` has lost already. */
  sentBack?: number;
  /** The ids of the questions that it has been asked. */
  asked?: string[];
  quantity?: number;
  /** The numbers of its tickets. `isClosed`: it has moved to an offering that issues none. */
  door?: { tickets: number[]; used: number[]; last: number; endsAt?: number; isClosed?: boolean };
  /** By stream: what the booking's own events say that it has. */
  stated: Record<string, Span>;
  /** By stream: what the capacities' events say that it has. */
  taken: Record<string, Span & { deadline: number | null }>;
  /** The status from which it was completed or marked a no-show. */
  finishedFrom?: string;
  /** The move that waits for a payment, by the booking's own events and by those of the capacities. */
  move?: { awaits: string; deadline: number; holds: string[] };
  takenForMove?: string[];
}

export interface PaymentRecord {
  status: string;
  amount: number;
  currency: string;
  intentId?: string;
  unapplied?: boolean;
  wasDisputed?: boolean;
  refunds: Record<string, { status: string; amount: number; cause: string }>;
}

export interface StreamRecord {
  version: number;
  recordedAt: number;
  bookings?: Record<string, BookingRecord>;
  payments?: Record<string, PaymentRecord>;
  /** A cart's series, by id. */
  series?: Record<string, { origin: string; lastStartsAt: number }>;
  /** The units of a capacity that are taken for all time. */
  forGood?: number;
  /** A resource's blocks, by id. */
  blocks?: Record<string, Span>;
  /** The bookings that a running bulk action has yet to deal with, the next one last. */
  toDo?: string[];
  /** A promo code's limits. */
  promo?: { maxUses?: number; maxUsesPerCustomer?: number };
  /** The uses of a promo code at the end of the last request. */
  checkedUses?: number;
  /** A cart's claims on promo codes, by `<code>` or `<code>:<customer>`, each with its deadline. */
  uses?: Record<string, number | null>;
}

export const mustHold = (kind: FaultKind) =>
  function (condition: unknown, message: () => string): asserts condition {
    if (!condition) throw new Fault(kind, message());
  };

export type Must = ReturnType<typeof mustHold>;

export const when = (instant: number) => new Date(instant).toISOString();
