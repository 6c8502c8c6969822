import type { CSSProperties } from 'react';
import { useOffering } from '../api/catalogue.js';
import type { Booking } from '../api/types.js';
import { openMove } from '../bookings/move.js';
import { deadlineOf } from '../bookings/stages.js';
import { Countdown } from '../ui/clock.js';
import { plural, words } from '../ui/format.js';
import { DAY, formatSpan, MINUTE, ms, timeIn } from '../ui/time.js';
import { Bar } from './bar.js';
import { useDrag } from './drag.js';
import type { Axis } from './layout.js';

const STEPS_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export const captionOf = ({ startsAt, checkIn, checkOut }: Booking, { zone }: Axis, shiftMs = 0) =>
  checkIn ? plural((ms(checkOut!) - ms(checkIn)) / DAY, 'night') : timeIn(ms(startsAt!) + shiftMs, zone);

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
  const move = (steps: number) =>
    openMove(booking, offering, byDays ? { days: steps } : { byMs: steps * stepMs });
  const { drag, handlers } = useDrag(stepMs / (axis.end - axis.start), move);
  const movable = !isPending && booking.actions.includes('move');
  const deadline = deadlineOf(booking);
  return (
    <Bar
      to={`/bookings/${booking.id}`}
      status={booking.stage}
      name={name}
      title={[name, offering?.name, formatSpan(booking, axis.zone), words(booking.stage)].join('\n')}
      style={{ ...style, translate: drag && `${drag.pixels}px` }}
      data-movable={movable || undefined}
      data-dragged={drag && true}
      {...(movable && handlers)}
      onKeyDown={({ key, shiftKey }) => movable && shiftKey && STEPS_BY_KEY[key] && move(STEPS_BY_KEY[key])}
    >
      {deadline && !drag ? (
        <>
          <Countdown to={deadline} /> left
        </>
      ) : (
        captionOf(booking, axis, drag && !byDays ? drag.steps * stepMs : 0)
      )}
    </Bar>
  );
}
