import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { serverNow } from '../api/clock.js';
import { DAY } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Button } from '../ui/button.js';
import { Empty, Loading } from '../ui/parts.js';
import { Failed } from '../ui/problems.js';
import { pricesDiffer, SlotChoice, ZoneNote } from './slot-choice.js';
import { byDay, FRESHNESS, isTimed, type PickerProps, type TimedSlot } from './source.js';

const WINDOW = 90 * DAY;
const DAYS_AT_A_TIME = 6;

/** Listed times, such as a play's performances, by day. */
export function ShowsPicker(picker: PickerProps) {
  const { source, value, timeZone, opensOn, endsOn } = picker;
  const t = useText();
  const format = useFormat();
  const zone = useZone(timeZone);
  // From the day before, because what has begun may still admit people.
  const [first] = useState(() => (opensOn ? Date.parse(opensOn) : serverNow()) - DAY);
  const last = endsOn ? Date.parse(endsOn) : first + 4 * WINDOW;
  const { data, error, refetch, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: [...source.key, 'listed', opensOn],
    queryFn: ({ pageParam: from }) =>
      source.slots({ from: new Date(from).toISOString(), to: new Date(from + WINDOW).toISOString() }),
    initialPageParam: first,
    getNextPageParam: (_page, _pages, from) => (from + WINDOW <= last ? from + WINDOW : undefined),
    ...FRESHNESS,
  });
  const slots = data?.pages.flat().filter(isTimed) ?? [];
  const days = [...byDay(slots, zone.dayOf)];

  const [wanted, setWanted] = useState(DAYS_AT_A_TIME);
  const chosenDay = value.startsAt && zone.dayOf(value.startsAt);
  const count = Math.max(wanted, days.findIndex(([day]) => day === chosenDay) + 1);
  const needsMore = hasNextPage && !isFetching && !error && days.length <= count;
  useEffect(() => {
    if (needsMore) void fetchNextPage();
  }, [needsMore, fetchNextPage]);

  if (!days.length) {
    if (error) return <Failed error={error} retry={refetch} />;
    return !data || hasNextPage ? (
      <Loading heights={[64, 64, 64]} />
    ) : (
      <Empty icon="calendar" title={t('shows.none')} />
    );
  }

  function hoursOf({ startsAt, endsAt }: TimedSlot) {
    const endsThatDay = zone.dayOf(startsAt) === zone.dayOf(endsAt);
    return `${zone.time(startsAt)} – ${endsThatDay ? zone.time(endsAt) : zone.dateAndTime(endsAt, 'short')}`;
  }
  const showsPrice = pricesDiffer(slots);
  const thisYear = zone.dayOf(serverNow()).slice(0, 4);

  return (
    <div className="picker stack">
      <ZoneNote timeZone={timeZone} at={value.startsAt ?? slots[0]!.startsAt} />
      <div className="shows" role="radiogroup" aria-label={t('choose.slots')}>
        {days.slice(0, count).map(([day, ofDay]) => (
          <div key={day} className="show-day">
            <div className="leaf" aria-hidden>
              <span>{format.weekday(day)}</span>
              <b>{Number(day.slice(8))}</b>
              <span>
                {format.day(day, 'monthShort')} {!day.startsWith(thisYear) && day.slice(0, 4)}
              </span>
            </div>
            <div className={ofDay.length > 1 ? 'slots' : 'slots single'}>
              {ofDay.map((slot) => (
                <SlotChoice
                  key={slot.startsAt}
                  {...{ slot, picker, showsPrice }}
                  showsFew
                  label={ofDay.length > 1 ? zone.time(slot.startsAt) : hoursOf(slot)}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      {days.length > count && (
        <Button onClick={() => setWanted(count + 2 * DAYS_AT_A_TIME)}>{t('shows.more')}</Button>
      )}
    </div>
  );
}
