import type { Money } from '../language/format.js';

/** A time, as a hold or a move names it. A stay that has only its arrival is still being chosen. */
export interface Chosen {
  startsAt?: string;
  endsAt?: string;
  checkIn?: string;
  checkOut?: string;
}

export const isComplete = ({ startsAt, checkIn, checkOut }: Chosen) =>
  Boolean(startsAt ?? (checkIn && checkOut));

export interface Timing {
  type: 'range' | 'grid' | 'nights' | 'slots' | 'stock';
  minMinutes?: number;
  maxMinutes?: number;
  minNights?: number;
  maxNights?: number;
  checkInDays?: string[];
}

export interface Slot {
  startsAt: string | null;
  endsAt: string | null;
  available: number;
  price: Money | null;
}

export type TimedSlot = Slot & { startsAt: string; endsAt: string };

export interface Night {
  date: string;
  available: number;
  price: Money | null;
}

/** Where a picker learns what is free. */
export interface Source {
  /** Names it in the cache. */
  key: unknown[];
  slots(range: { from: string; to: string; durationMinutes?: number }): Promise<Slot[]>;
  /** Both dates count. */
  nights(range: { from: string; to: string }): Promise<Night[]>;
}

export interface PickerProps {
  timing: Timing;
  timeZone: string;
  source: Source;
  value: Chosen;
  onChange: (value: Chosen) => void;
  /** A time with less room than this counts as full. */
  quantity?: number;
  /** Full times can be chosen too, for a waitlist. */
  mayWait?: boolean;
  /** The instant whose month is shown first. Absent: now. */
  opensOn?: string | null;
  /** No start is later than this instant. */
  endsOn?: string | null;
}

/** What is free changes while a visitor is looking. */
export const FRESHNESS = { staleTime: 10_000, refetchInterval: 60_000 };

export const isTimed = (slot: Slot): slot is TimedSlot => Boolean(slot.startsAt && slot.endsAt);

export const isSameInstant = (a?: string | null, b?: string | null) =>
  Boolean(a && b) && Date.parse(a!) === Date.parse(b!);

export function byDay(slots: TimedSlot[], dayOf: (instant: string) => string) {
  const days = new Map<string, TimedSlot[]>();
  for (const slot of slots) {
    const day = dayOf(slot.startsAt);
    if (!days.get(day)?.push(slot)) days.set(day, [slot]);
  }
  return days;
}
