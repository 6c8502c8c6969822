/** Dragging over the free time of a row, to book or to block it. */
import { Button, Group, Stack, Text } from '@mantine/core';
import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import type { Resource } from '../api/types.js';
import { openNewBooking } from '../bookings/new-booking.js';
import { openDialog } from '../ui/dialog.js';
import { addDays, dateIn, formatSpan, iso, MINUTE, timeIn } from '../ui/time.js';
import { openNewBlock } from './blocks.js';
import { useEscape } from './drag.js';
import { type Axis, placeOn, type Span } from './layout.js';
import classes from './timeline.module.css';

const QUARTER = 15 * MINUTE;

/** Any less is a click. */
const LEAST_PIXELS = 8;

/** The quarter of an hour under the pointer or, in a week, the day. */
function stepAt(axis: Axis, track: Element, x: number): Span {
  const { left, width } = track.getBoundingClientRect();
  const offset = Math.max(0, ((x - left) / width) * (axis.end - axis.start));
  const instant = Math.min(axis.start + offset, axis.end - 1);
  if (axis.view === 'week') return axis.cells.find(({ end }) => instant < end)!;
  const start = instant - (instant % QUARTER);
  return { start, end: start + QUARTER };
}

/** Gives the handlers for a row's track, and the mark to draw in it. A finger scrolls instead. */
export function useFreeTimeDrag(resource: Resource, axis: Axis) {
  const grab = useRef<{ x: number; step: Span; moved: boolean; calledOff?: boolean }>(undefined);
  const [span, setSpan] = useState<Span>();
  useEscape(grab, () => setSpan(undefined));
  const handlers = {
    onPointerDown({ button, pointerType, clientX, target, currentTarget }: PointerEvent) {
      const isOnFreeTime =
        button === 0 && pointerType !== 'touch' && !(target as Element).closest('a, button');
      grab.current = isOnFreeTime
        ? { x: clientX, step: stepAt(axis, currentTarget, clientX), moved: false }
        : undefined;
    },
    onPointerMove({ buttons, pointerId, clientX, currentTarget }: PointerEvent) {
      if (!buttons) grab.current = undefined;
      const from = grab.current;
      if (!from || !(from.moved ||= Math.abs(clientX - from.x) > LEAST_PIXELS)) return;
      currentTarget.setPointerCapture(pointerId);
      if (from.calledOff) return;
      const to = stepAt(axis, currentTarget, clientX);
      setSpan({ start: Math.min(from.step.start, to.start), end: Math.max(from.step.end, to.end) });
    },
    onPointerUp: () => span && openChoice(resource, span),
    onLostPointerCapture: () => setSpan(undefined),
    // The click that ends a drag must not book a walk-in too.
    onClickCapture(event: MouseEvent) {
      if (grab.current?.moved) event.stopPropagation();
      grab.current = undefined;
    },
  };
  const mark = span && (
    <div className={classes.selection} style={placeOn(axis, span)}>
      {axis.view === 'day' && `${timeIn(span.start, axis.zone)}–${timeIn(span.end, axis.zone)}`}
    </div>
  );
  return { handlers, mark };
}

function openChoice({ id: resourceId, name, timeZone }: Resource, { start, end }: Span) {
  const time = { startsAt: iso(start), endsAt: iso(end) };
  const nights = { checkIn: dateIn(start, timeZone), checkOut: addDays(dateIn(end - 1, timeZone), 1) };
  openDialog({
    title: name,
    children: (
      <Stack>
        <Text>{formatSpan(time, timeZone)}</Text>
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={() => openNewBlock({ resourceId, ...time })}>
            Block this time
          </Button>
          <Button data-autofocus onClick={() => openNewBooking({ resourceId, when: { ...time, ...nights } })}>
            Book this time
          </Button>
        </Group>
      </Stack>
    ),
  });
}
