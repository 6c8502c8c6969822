import { randomBytes } from 'node:crypto';
import Stripe from 'stripe';
import { invalidRequest } from './api-error.js';
import type {
  Charge,
  Customer,
  Dispute,
  Event,
  PaymentIntent,
  PaymentMethod,
  Receipt,
  Refund,
} from './objects.js';

interface Objects {
  charge: Charge;
  customer: Customer;
  payment_intent: PaymentIntent;
  payment_method: PaymentMethod;
  refund: Refund;
  dispute: Dispute;
  event: Event;
  receipt: Receipt;
}

export type Kind = keyof Objects;

export interface SavedObject {
  kind: Kind;
  id: string;
  object: object;
}

export interface AccountOptions {
  /** The latest of everything that `onChange` reported, in any order. */
  restore?: Iterable<SavedObject>;
  /** Reports plain JSON to keep, or null for something to delete. */
  onChange?: (kind: Kind, id: string, object: object | null) => void;
  /** Milliseconds since the epoch, for `created`. Webhook signatures always use the real time. */
  now?: () => number;
}

/** Everything that Stripe would remember. Objects are replaced, never changed, so events can share them. */
export class Account {
  readonly #objects: { [K in Kind]: Map<string, Objects[K]> } = {
    charge: new Map(),
    customer: new Map(),
    payment_intent: new Map(),
    payment_method: new Map(),
    refund: new Map(),
    dispute: new Map(),
    event: new Map(),
    receipt: new Map(),
  };
  #serial = 0;

  constructor(
    private readonly options: AccountOptions,
    private readonly onEvent: (event: Event) => void,
  ) {
    const saved = [...(options.restore ?? [])].sort((a, b) => (a.id < b.id ? -1 : 1));
    for (const { kind, id, object } of saved) (this.#objects[kind] as Map<string, object>).set(id, object);
  }

  /** An id and a creation time. Ids sort by age, which is how lists get their order back after a restore. */
  stamp(prefix: string): { id: string; created: number } {
    this.#serial = Math.max(this.#serial + 1, Date.now() * 1000);
    return {
      id: `${prefix}_${this.#serial.toString(36)}${randomBytes(4).toString('hex')}`,
      created: this.seconds(),
    };
  }

  seconds(): number {
    return Math.floor((this.options.now ?? Date.now)() / 1000);
  }

  find<K extends Kind>(kind: K, id: string): Objects[K] | undefined {
    return this.#objects[kind].get(id);
  }

  get<K extends Kind>(kind: K, id: string): Objects[K] {
    const object = this.find(kind, id);
    if (!object) throw invalidRequest(`No such ${kind}: '${id}'`, { code: 'resource_missing' }, 404);
    return object;
  }

  /** Oldest first. */
  all<K extends Kind>(kind: K): Objects[K][] {
    return [...this.#objects[kind].values()];
  }

  put<K extends Kind>(kind: K, object: Objects[K]): Objects[K] {
    this.#objects[kind].set(object.id, object);
    this.options.onChange?.(kind, object.id, object);
    return object;
  }

  /** Stores an object and announces the change. */
  publish<K extends 'payment_intent' | 'refund' | 'dispute'>(
    kind: K,
    object: Objects[K],
    ...types: Event['type'][]
  ): Objects[K] {
    this.put(kind, object);
    for (const type of types) {
      const envelope = { object: 'event', api_version: Stripe.API_VERSION, livemode: false } as const;
      this.onEvent(this.put('event', { ...this.stamp('evt'), ...envelope, type, data: { object } }));
    }
    return object;
  }

  forget(kind: Kind, ids: Iterable<string> = this.#objects[kind].keys()): void {
    for (const id of ids) {
      this.#objects[kind].delete(id);
      this.options.onChange?.(kind, id, null);
    }
  }
}
