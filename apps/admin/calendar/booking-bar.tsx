import type { CSSProperties } from 'react';
import { useOffering } from '../api/catalogue.js';
import type { Booking } from '../api/types.js';
import { openMove, openMoveTo } from '../bookings/move.js';
import { deadlineOf } from '../bookings/stages.js';
import { Countdown } from '../ui/clock.js';
import { plural, words } from '../ui/format.js';
import { DAY, formatSpan, MINUTE, ms, timeIn } from '../ui/time.js';
import { Bar } from './bar.js';
import { type Drag, useDrag } from './drag.js';
import { type Axis, drawnSpan, spanOf } from './layout.js';

const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export const captionOf = ({ startsAt, checkIn, checkOut }: Booking, { zone }: Axis, shiftMs = 0) =>
  checkIn ? plural((ms(checkOut!) - ms(checkIn)) / DAY, 'night') : timeIn(ms(startsAt!) + shiftMs, zone);

const endCaptionOf = ({ endsAt, checkIn, checkOut }: Booking, { zone }: Axis, shiftMs: number) =>
  checkIn
    ? plural((ms(checkOut!) + shiftMs - ms(checkIn)) / DAY, 'night')
    : `until ${timeIn(ms(endsAt!) + shiftMs, zone)}`;

const draggedStyle = ({ part, x, y }: Drag, { width }: CSSProperties) =>
  part === 'end' ? { width: `calc(${width} + ${x}px)` } : { translate: `${x}px ${y}px` };

export function BookingBar({
  booking,
  name,
  axis,
  style,
}: {
  booking: Booking;
  name: string;
  axis: Axis;
  style: CSSProperties;
}) {
  const { data: offering, isPending } = useOffering(booking.offeringId);
  const byDays = axis.view === 'week' || !!booking.checkIn;
  const stepMs = byDays
    ? DAY
    : (offering?.timing.type === 'grid' ? offering.timing.stepMinutes : 15) * MINUTE;
  const movable = !isPending && booking.actions.includes('move');
  const span = spanOf(booking);
  // A listed slot has its own end, and a bar that is cut off or widened does not show the booking's.
  const resizable =
    movable &&
    !!offering &&
    offering.timing.type !== 'slots' &&
    span.end <= axis.end &&
    drawnSpan(axis, span) === span;

  function move({ part, steps, resourceId }: Omit<Drag, 'x' | 'y'>) {
    const shift = { ...(byDays ? { days: steps } : { byMs: steps * stepMs }), endOnly: part === 'end' };
    if (resourceId) void openMoveTo(resourceId, booking, offering, shift);
    else openMove(booking, offering, shift);
  }
  const { drag, handlers } = useDrag({
    stepFraction: stepMs / (axis.end - axis.start),
    mostStepsShorter: resizable ? Math.ceil((span.end - span.start) / stepMs) - 1 : undefined,
    onDrop: move,
  });
  const deadline = deadlineOf(booking);
  return (
    <Bar
      to={`/bookings/${booking.id}`}
      status={booking.stage}
      name={name}
      title={[name, offering?.name, formatSpan(booking, axis.zone), words(booking.stage)].join('\n')}
      style={{ ...style, ...(drag && draggedStyle(drag, style)) }}
      data-movable={movable || undefined}
      data-resizable={resizable || undefined}
      data-dragged={drag?.part}
      {...(movable && handlers)}
      onKeyDown={({ key, shiftKey }) =>
        movable && shiftKey && STEPS_BY_KEY[key] && move({ part: 'whole', steps: STEPS_BY_KEY[key] })
      }
    >
      {deadline && !drag ? (
        <>
          <Countdown to={deadline} /> left
        </>
      ) : drag?.part === 'end' ? (
        endCaptionOf(booking, axis, drag.steps * stepMs)
      ) : (
        captionOf(booking, axis, drag && !byDays ? drag.steps * stepMs : 0)
      )}
    </Bar>
  );
}
