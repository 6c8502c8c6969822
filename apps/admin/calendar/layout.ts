import { addDays, HOUR, instantOf, ms } from '../ui/time.js';

/** In milliseconds, half-open. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type View = 'day' | 'week';

/** What a row shows, cut into hours or days. A day has 23 or 25 hours when the clocks change. */
export interface Axis extends Span {
  readonly view: View;
  readonly zone: string;
  readonly cells: readonly Span[];
}

export const spanOf = ({ startsAt, endsAt }: { startsAt: string | null; endsAt: string | null }): Span => ({
  start: ms(startsAt!),
  end: ms(endsAt!),
});

function cut({ start, end }: Span, stepMs: number): Span[] {
  return Array.from({ length: Math.ceil((end - start) / stepMs) }, (_, index) => ({
    start: start + index * stepMs,
    end: Math.min(end, start + (index + 1) * stepMs),
  }));
}

export function axisOf(view: View, firstDate: string, zone: string): Axis {
  const midnight = (days: number) => ms(instantOf(addDays(firstDate, days), zone));
  const days = Array.from({ length: view === 'day' ? 1 : 7 }, (_, day) => ({
    start: midnight(day),
    end: midnight(day + 1),
  }));
  const whole = { start: days[0]!.start, end: days.at(-1)!.end };
  return { ...whole, view, zone, cells: view === 'day' ? cut(whole, HOUR) : days };
}

const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** Where a span lies along the axis, as CSS. */
export function placeOn(axis: Span, { start, end }: Span) {
  const percent = (instant: number) =>
    Math.min(1, Math.max(0, (instant - axis.start) / (axis.end - axis.start))) * 100;
  return { left: `${percent(start)}%`, width: `${percent(end) - percent(start)}%` };
}

/** An hour is too thin to read in a week, so there a short booking fills its day. */
export function drawnSpan(axis: Axis, span: Span): Span {
  if (axis.view === 'day' || span.end - span.start >= 18 * HOUR) return span;
  return axis.cells.find((cell) => overlaps(cell, span)) ?? span;
}

/** The lane of each span, so that none in a lane overlap. They must be in order of start. */
export function lanesOf(spans: readonly Span[]): number[] {
  const freeFrom: number[] = [];
  return spans.map(({ start, end }) => {
    const free = freeFrom.findIndex((from) => from <= start);
    const lane = free < 0 ? freeFrom.length : free;
    freeFrom[lane] = end;
    return lane;
  });
}

export interface Level extends Span {
  readonly available: number;
}

/** How much is free over a span. Drawing these, and not levels, bounds the work however busy a pool is. */
export interface Band extends Span {
  readonly least: number;
  readonly most: number;
}

const freeIn = (levels: readonly Level[], span: Span) => [
  ...new Set(levels.filter((level) => overlaps(level, span)).map(({ available }) => available)),
];

/** The least that is free in each step, with equal neighbours joined. */
export function bandsByStep(levels: readonly Level[], whole: Span, stepMs: number): Band[] {
  const bands: Band[] = [];
  for (const step of cut(whole, stepMs)) {
    const least = Math.min(...freeIn(levels, step));
    const start = bands.at(-1)?.least === least ? bands.pop()!.start : step.start;
    bands.push({ start, end: step.end, least, most: least });
  }
  return bands;
}

/**
 * The least and the most that is free in each cell. Time with nothing free is left out, or closing at night would
 * make every least 0.
 */
export const bandsByCell = (levels: readonly Level[], { cells }: Axis): Band[] =>
  cells.map((cell) => {
    const free = freeIn(levels, cell).filter(Boolean);
    const most = Math.max(0, ...free);
    return { ...cell, least: Math.min(most, ...free), most };
  });
