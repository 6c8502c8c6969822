import type { CSSProperties, DOMAttributes, ReactNode } from 'react';
import type { Answer, Resource } from '../api/types.js';
import { explain } from '../ui/faults.js';
import { formatCount, words } from '../ui/format.js';
import { Pair } from '../ui/page.js';
import { MINUTE } from '../ui/time.js';
import {
  type Axis,
  bandsByCell,
  bandsByStep,
  drawnSpan,
  lanesOf,
  type Level,
  placeOn,
  spanOf,
} from './layout.js';
import classes from './timeline.module.css';

/** A row with more bookings than this shows counts, as a pool does. */
export const MAX_BARS = 100;

export const isPool = ({ capacity }: { capacity: number }) => capacity > 4;

interface RowProps<Entry> {
  resource: Resource;
  axis: Axis;
  segments?: Answer<'/v1/resources/{id}/availability'>['segments'];
  /** In order of start. Without them, the row shows how much is free. */
  entries?: Entry[];
  bar: (entry: Entry, style: CSSProperties) => ReactNode;
  error: Error | null;
  control?: ReactNode;
  onPick?: (instant: number) => void;
  trackHandlers?: DOMAttributes<HTMLDivElement>;
  /** Drawn in the track, over the rest. */
  children?: ReactNode;
}

export function Row<Entry extends Parameters<typeof spanOf>[0]>(props: RowProps<Entry>) {
  const { resource, axis, segments, entries, bar, error, control, onPick, trackHandlers, children } = props;
  const spans = entries?.map((entry) => drawnSpan(axis, spanOf(entry))) ?? [];
  const lanes = lanesOf(spans);
  const levels = segments?.map((segment) => ({ ...spanOf(segment), available: segment.available }));
  const kind = resource.status === 'active' ? resource.kind : resource.status;
  const about = [kind && words(kind), resource.capacity !== 1 && formatCount(resource.capacity)];
  return (
    <div
      className={classes.row}
      role="group"
      aria-label={resource.name}
      data-resource={resource.id}
      aria-busy={!segments && !error}
    >
      <div className={classes.label} title={resource.name}>
        <Pair under={about.filter(Boolean).join(' · ')}>
          <span className={classes.name}>{resource.name}</span>
        </Pair>
        {control}
      </div>
      <div
        className={classes.track}
        style={{ '--lanes': Math.max(0, ...lanes) + 1 } as CSSProperties}
        data-bookable={onPick && true}
        {...trackHandlers}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onPick?.(axis.start + ((clientX - left) / width) * (axis.end - axis.start));
        }}
      >
        {axis.cells.map((cell) => (
          <div key={cell.start} className={classes.cell} style={placeOn(axis, cell)} />
        ))}
        <div className={classes.now} />
        {error && (
          <div className={classes.level} style={placeOn(axis, axis)} role="alert">
            <span>{explain(error)}</span>
          </div>
        )}
        {levels && !error && (
          <Levels axis={axis} levels={levels} capacity={entries ? undefined : resource.capacity} />
        )}
        {entries?.map((entry, index) =>
          bar(entry, { ...placeOn(axis, spans[index]!), '--index': lanes[index] } as CSSProperties),
        )}
        {children}
      </div>
    </div>
  );
}

/** With a capacity it writes how much is free. Without, it only shades what is closed or full. */
function Levels({ axis, levels, capacity }: { axis: Axis; levels: Level[]; capacity?: number }) {
  const bands = axis.view === 'day' ? bandsByStep(levels, axis, 5 * MINUTE) : bandsByCell(levels, axis);
  return bands.map(({ least, most, ...span }) => {
    const style = { ...placeOn(axis, span), '--used': Math.max(0, 1 - least / (capacity || 1)) };
    if (!most) return <div key={span.start} className={classes.level} style={style} data-none />;
    const free = `${[...new Set([least, most])].map(formatCount).join('–')} free`;
    return (
      !!capacity && (
        <div key={span.start} className={classes.level} style={style} data-count title={free}>
          <span>{free}</span>
        </div>
      )
    );
  });
}
