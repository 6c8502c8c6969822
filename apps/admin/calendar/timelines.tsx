import { IconCalendarWeek } from '@tabler/icons-react';
import { type CSSProperties, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useResource } from '../api/catalogue.js';
import { usePages } from '../api/hooks.js';
import type { Resource } from '../api/types.js';
import { useFilters } from '../ui/address.js';
import { Panel, TextLink } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { Pager } from '../ui/table.js';
import { dateIn, formatDate, timeIn, zoneName } from '../ui/time.js';
import { usePeriod } from './controls.js';
import { type Axis, axisOf, placeOn } from './layout.js';
import { useLiveUpdates } from './live-updates.js';
import { isPool } from './row.js';
import classes from './timeline.module.css';

const RESOURCES_PER_PAGE = 20;

interface TimelinesProps {
  now: number;
  live?: boolean;
  /** For a view of the past. They come after the rest. */
  deleted?: Resource[];
  row: (resource: Resource, axis: Axis) => ReactNode;
}

/** The resources and the period that the address asks for, a page at a time. */
export function Timelines(props: TimelinesProps) {
  const [{ kind, resourceId }] = useFilters();
  const deleted =
    props.deleted?.filter((each) => (resourceId ? each.id === resourceId : !kind || each.kind === kind)) ??
    [];
  const one = useResource(deleted.length ? undefined : resourceId);
  const pages = usePages('/v1/resources', { query: { kind } }, RESOURCES_PER_PAGE);
  if (resourceId && deleted.length) return <ByZone resources={deleted} {...props} />;
  if (resourceId)
    return <Loaded query={one}>{(resource) => <ByZone resources={[resource]} {...props} />}</Loaded>;
  return (
    <>
      <Loaded query={pages.query}>
        {({ items, next }) => <ByZone resources={next ? items : [...items, ...deleted]} {...props} />}
      </Loaded>
      <Pager pages={pages} />
    </>
  );
}

/** One timeline for each zone, so that every resource is read in its own time. */
function ByZone({ resources, now, live, row }: TimelinesProps & { resources: Resource[] }) {
  const { view, date, days } = usePeriod();
  useLiveUpdates(live ? resources.map(({ id }) => id) : [], date, days);
  if (!resources.length) {
    return (
      <Panel>
        <Empty icon={IconCalendarWeek} title="No resources to show" hint="Each resource gets a row here.">
          <TextLink to="/resources">Go to resources</TextLink>
        </Empty>
      </Panel>
    );
  }
  // Bookings say more than a pool's counts, so pools go last.
  const ordered = resources.toSorted((a, b) => Number(isPool(a)) - Number(isPool(b)));
  return [...new Set(ordered.map(({ timeZone }) => timeZone))].map((zone) => {
    const axis = axisOf(view, date, zone);
    return (
      <Panel key={zone} title={zoneName(zone)} flush>
        <Timeline axis={axis} now={now}>
          {ordered.filter(({ timeZone }) => timeZone === zone).map((resource) => row(resource, axis))}
        </Timeline>
      </Panel>
    );
  });
}

function Timeline({ axis, now, children }: { axis: Axis; now: number; children: ReactNode }) {
  const { view, zone, cells } = axis;
  const scroller = useRef<HTMLDivElement>(null);
  const hasNow = axis.start <= now && now < axis.end;
  const nowAt = hasNow ? placeOn(axis, { start: now, end: now }).left : undefined;
  // Today opens at the hour before this one, and any other day on its working hours.
  const scrollToOpening = useEffectEvent(() => {
    const hour = hasNow ? cells.findIndex(({ end }) => now < end) - 1 : 8;
    const { clientWidth } = scroller.current!.querySelector(`.${classes.heading}`)!;
    scroller.current!.scrollLeft = view === 'day' ? (hour * clientWidth) / cells.length : 0;
  });
  useLayoutEffect(() => scrollToOpening(), [view]);
  return (
    <div
      ref={scroller}
      className={classes.scroller}
      data-view={view}
      data-scrolls
      tabIndex={0}
      style={{ '--now': nowAt } as CSSProperties}
    >
      <div className={classes.row} aria-hidden>
        <div className={classes.label} />
        <div className={classes.heading}>
          {cells.map((cell) => (
            <div key={cell.start} className={classes.cell} style={placeOn(axis, cell)}>
              {view === 'day' ? timeIn(cell.start, zone) : formatDate(dateIn(cell.start, zone))}
            </div>
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
