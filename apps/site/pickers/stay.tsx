import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { serverNow } from '../api/clock.js';
import { addDays, addMonths, daysBetween, daysFrom, daysOf, monthOf, weekdayOf } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Button } from '../ui/button.js';
import { Failed } from '../ui/problems.js';
import { type DayState, Month } from './month.js';
import { FRESHNESS, type PickerProps, type Source } from './source.js';

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const A_SUNDAY = '2023-01-01';
const LONGEST_STAY = 366;

function useNights(source: Source, firstMonth: string, lastMonth: string) {
  const months = [];
  for (let month = firstMonth; month <= lastMonth; month = addMonths(month, 1)) months.push(month);
  const queries = useQueries({
    queries: months.map((month) => ({
      queryKey: [...source.key, 'nights', month],
      queryFn: () => source.nights({ from: `${month}-01`, to: daysOf(month).at(-1)! }),
      ...FRESHNESS,
    })),
  });
  return {
    nights: new Map(queries.flatMap(({ data = [] }) => data.map((night) => [night.date, night] as const))),
    isLoading: queries.some(({ isPending }) => isPending),
    failed: queries.find(({ data, error }) => error && !data),
  };
}

/** Arrival, then departure, on a month that shows each night's price. */
export function StayPicker(picker: PickerProps) {
  const { timing, source, value, onChange, quantity = 1, mayWait, opensOn, endsOn } = picker;
  const { minNights = 1, maxNights = LONGEST_STAY, checkInDays } = timing;
  const { checkIn, checkOut } = value;
  const t = useText();
  const format = useFormat();
  const zone = useZone(picker.timeZone);
  const today = zone.dayOf(serverNow());
  const opening = checkIn ?? (opensOn ? zone.dayOf(opensOn) : today);
  const [month, setMonth] = useState(monthOf(opening > today ? opening : today));

  const arrival = checkOut || !checkIn || checkIn < addDays(today, -LONGEST_STAY) ? undefined : checkIn;
  const { nights, isLoading, failed } = useNights(
    source,
    arrival && monthOf(arrival) < month ? monthOf(arrival) : month,
    monthOf(addDays(daysOf(month).at(-1)!, minNights - 1)),
  );

  const hasRoom = (day: string) => (nights.get(day)?.available ?? 0) >= quantity;
  const canStay = (first: string, end: string) =>
    daysFrom(first, end).every((day) => (mayWait ? nights.has(day) : hasRoom(day)));
  const canArrive = (day: string) =>
    (checkInDays?.includes(WEEKDAYS[weekdayOf(day)]!) ?? true) && canStay(day, addDays(day, minNights));
  const isDeparture = (day: string) => arrival !== undefined && day > arrival;
  function canLeave(day: string) {
    const length = daysBetween(arrival!, day);
    return length >= minNights && length <= maxNights && canStay(arrival!, day);
  }

  function stateOf(day: string): DayState {
    const price = nights.get(day)?.price;
    const isFull = nights.has(day) && !hasRoom(day);
    const canPick = isDeparture(day) ? canLeave(day) : canArrive(day);
    const isEnd = day === checkIn || day === checkOut;
    const isBetween = checkIn && checkOut && checkIn < day && day < checkOut;
    // Whoever leaves that morning does not need the night.
    const looksFull = isFull && !isEnd && !(isDeparture(day) && canPick && !mayWait);
    return {
      canPick,
      isPicked: isEnd,
      look: [isBetween && 'between', looksFull && 'full'].filter(Boolean).join(' '),
      note: price && !isFull ? format.money(price, { brief: true }) : undefined,
      spoken: isEnd
        ? t(day === checkIn ? 'stay.arrival' : 'stay.departure')
        : looksFull
          ? t('slot.full')
          : '',
    };
  }

  const arrivalDays = checkInDays?.map((name) =>
    format.day(addDays(A_SUNDAY, WEEKDAYS.indexOf(name)), 'weekday'),
  );
  const rules = [
    minNights > 1 && t('stay.least', { count: minNights }),
    arrival && timing.maxNights && t('stay.most', { count: maxNights }),
    arrivalDays && t('stay.arrivalDays', { days: format.list(arrivalDays, 'disjunction') }),
    mayWait && [...nights.keys()].some((day) => !hasRoom(day)) && t('stay.mayWait'),
  ];
  const end = (label: string, day: string | undefined, isNext: boolean) => (
    <div className={isNext ? 'next' : undefined}>
      <dt>{label}</dt>
      <dd className={day ? undefined : 'soft'}>{day ? format.day(day, 'short') : t('stay.choose')}</dd>
    </div>
  );

  return (
    <div className="picker stay stack">
      <dl className="stay-ends" aria-live="polite">
        {end(t('stay.arrival'), checkIn, !checkIn)}
        {end(t('stay.departure'), checkOut, Boolean(arrival))}
      </dl>
      {failed ? (
        <Failed error={failed.error} retry={failed.refetch} />
      ) : (
        <Month
          {...{ month, today, isLoading, stateOf }}
          lastDay={endsOn ? addDays(zone.dayOf(endsOn), maxNights) : undefined}
          onMonth={setMonth}
          onPick={(day) => {
            if (isDeparture(day)) onChange({ checkIn, checkOut: day });
            else onChange(day === arrival ? {} : { checkIn: day });
          }}
        />
      )}
      <div className="apart">
        <p className="soft small">{rules.filter(Boolean).join(' ')}</p>
        {checkIn && (
          <Button look="quiet" onClick={() => onChange({})}>
            {t('stay.clear')}
          </Button>
        )}
      </div>
    </div>
  );
}
