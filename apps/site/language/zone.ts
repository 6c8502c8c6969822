/** Times at the venue, by the service's zone rules. A browser's own can be years out of date. */
import { useSuspenseQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Schemas } from '../../../libs/client/index.js';
import { api, unwrap } from '../api/client.js';
import { DAY, dayAt, MINUTE } from './days.js';
import { type DateStyle, type Formats, useFormat } from './format.js';

/** RFC 3339, or milliseconds since 1970. */
type Instant = string | number;

function spellOffset(offset: number) {
  const minutes = Math.abs(offset) / MINUTE;
  const rest = minutes % 60 ? `:${String(minutes % 60).padStart(2, '0')}` : '';
  return offset ? `UTC${offset < 0 ? '−' : '+'}${Math.floor(minutes / 60)}${rest}` : 'UTC';
}

function zoneFor({ name, eras }: Schemas['TimeZone'], format: Formats) {
  const ends = eras.map(({ endsAt }) => (endsAt ? Date.parse(endsAt) : Infinity));
  const offsetAt = (at: number) => eras.at(ends.findIndex((end) => at < end))!.offsetMinutes * MINUTE;
  const ms = (instant: Instant) => new Date(instant).getTime();
  const readingAt = (instant: Instant) => ms(instant) + offsetAt(ms(instant));

  /** Whether the clock shows this time twice, because it is put back that night. */
  function isRepeated(at: number) {
    const change = offsetAt(at - DAY) - offsetAt(at + DAY);
    return change > 0 && [at - change, at + change].some((other) => readingAt(other) === readingAt(at));
  }

  const dayOf = (instant: Instant) => dayAt(readingAt(instant));
  const date = (instant: Instant, style?: DateStyle) => format.day(readingAt(instant), style);

  function time(instant: Instant) {
    const at = ms(instant);
    return date(at, 'time') + (isRepeated(at) ? ` (${spellOffset(offsetAt(at))})` : '');
  }

  const dateAndTime = (instant: Instant, style?: DateStyle) => `${date(instant, style)}, ${time(instant)}`;

  const zone = {
    dayOf,
    date,
    time,
    dateAndTime,

    span(startsAt: Instant, endsAt: Instant, style?: DateStyle) {
      const end = dayOf(startsAt) === dayOf(endsAt) ? time(endsAt) : dateAndTime(endsAt, style);
      return `${dateAndTime(startsAt, style)} – ${end}`;
    },

    /** As `Madrid, UTC+1`. */
    label(instant: Instant) {
      const offset = spellOffset(offsetAt(ms(instant)));
      const isPlace = name.includes('/') && !/^etc\//i.test(name);
      return isPlace ? `${name.split('/').at(-1)!.replaceAll('_', ' ')}, ${offset}` : offset;
    },

    /** What the visitor's own clock shows at that instant, if it differs from the venue's. */
    onOwnClock(instant: Instant) {
      // eslint-disable-next-line no-restricted-syntax -- The device's clock goes by the device's rules.
      const own = ms(instant) - new Date(instant).getTimezoneOffset() * MINUTE;
      if (own === readingAt(instant)) return undefined;
      return `${format.day(own, 'short')}, ${format.day(own, 'time')}`;
    },

    /** By the venue's clock, with the name of its zone if the visitor's own clock differs. */
    deadline: (instant: Instant, style?: DateStyle): string =>
      dateAndTime(instant, style) + (zone.onOwnClock(instant) ? ` (${zone.label(instant)})` : ''),
  };
  return zone;
}

export function useZone(name: string) {
  const format = useFormat();
  const { data } = useSuspenseQuery({
    queryKey: ['zone', name],
    queryFn: () => unwrap(api.GET('/v1/public/time-zone', { params: { query: { name } } })),
    staleTime: 'static',
  });
  return useMemo(() => zoneFor(data, format), [data, format]);
}
