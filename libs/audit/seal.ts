import { createHash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { NewEvent } from '#libs/event-store/event-store.js';

export const SEAL_FORMAT = /^seal1-(0|[1-9]\d{0,14})-[\da-f]{64}$/;

/** How many events a seal covers. */
export const reachOf = (seal: string) => Number(seal.split('-')[1]);

/** A digest of events and their order. Positions belong to a store, so they are left out. */
export class Sealer {
  events = 0;
  private readonly hash = createHash('sha256');

  add({ stream, version, type, recordedAt, actor, requestId, data }: NewEvent) {
    this.hash.update(`${stringify([stream, version, type, recordedAt, actor, requestId, data])}\n`);
    this.events++;
  }

  get seal() {
    return `seal1-${this.events}-${this.hash.copy().digest('hex')}`;
  }
}
