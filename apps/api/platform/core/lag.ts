import type { EventStore, Position } from '#libs/event-store/event-store.js';

/** The age of the oldest event after a checkpoint. Positions cannot be subtracted, but times can. */
export async function lagMsOf(store: EventStore, checkpoint: Position, now: number) {
  const [oldest] = await store.readLog(checkpoint, 1);
  return oldest ? Math.max(0, now - oldest.recordedAt) : 0;
}
