/** All that the door knows. */
import type { Item, Session } from '../api/types.js';
import { createStore } from '../ui/store.js';

export type DoorBooking = Item<'/v1/door-list'>;
export type Count = Item<'/v1/check-ins/counts'>;

/** A check-in or an undo made on this phone. It is kept until the service's list shows it. */
export interface Step {
  readonly id: string;
  readonly kind: 'in' | 'out';
  readonly ticketId: string;
  readonly scanId?: string;
  readonly offeringId?: string;
  readonly name: string;
  readonly at: string;
  readonly sent?: boolean;
  /** The counts that the phone has include it. */
  readonly counted?: boolean;
}

/** What must outlast a reload, and a session that ends. */
export interface Notes {
  readonly steps: Step[];
  /** People who were let in with no network, and whom the service would have refused. */
  readonly reports: string[];
  readonly counts: Count[];
  /** The offering that this door is for, if it is for only one. */
  readonly offeringId?: string;
}

export interface List {
  readonly bookings: DoorBooking[];
  /** By the phone's clock. */
  readonly readAt: number;
  /** How far the service's clock is ahead of the phone's. */
  readonly aheadMs: number;
}

interface State extends Notes {
  readonly link: 'connecting' | 'online' | 'offline' | 'signed_out';
  /** Why the service will not let this session use the door. */
  readonly refusal?: string;
  readonly session?: Session;
  readonly list?: List;
}

export const door = createStore<State>({ link: 'connecting', steps: [], reports: [], counts: [] });

export const update = (changes: Partial<State>) => door.set({ ...door.get(), ...changes });

/** By the service's clock, since a phone's may be wrong. */
export const now = () => Date.now() + (door.get().list?.aheadMs ?? 0);
