import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { codeOf } from '../api/client.js';
import { serverNow } from '../api/clock.js';
import { addMonths, DAY, HOUR, MINUTE, monthOf } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/fields.js';
import { Loading } from '../ui/parts.js';
import { Failed } from '../ui/problems.js';
import { Month } from './month.js';
import { pricesDiffer, SlotChoice, ZoneNote } from './slot-choice.js';
import {
  byDay,
  FRESHNESS,
  isTimed,
  type PickerProps,
  type Slot,
  type Source,
  type Timing,
} from './source.js';

const USUAL_LENGTHS = [
  ...[0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12].map((hours) => (hours * HOUR) / MINUTE),
  ...[1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 28].map((days) => (days * DAY) / MINUTE),
];
const LONGEST_SEARCH = (31 * DAY) / MINUTE;

function lengthsFor({ minMinutes, maxMinutes }: Timing, current: number) {
  const lengths = new Set([...USUAL_LENGTHS, minMinutes ?? current, maxMinutes ?? current, current]);
  const longest = Math.min(maxMinutes ?? Infinity, LONGEST_SEARCH);
  return [...lengths].filter((each) => each >= (minMinutes ?? 30) && each <= longest).sort((a, b) => a - b);
}

/** A month of a fine grid on many resources is more than one search may cover, so it is then asked for in halves. */
async function slotsIn(source: Source, from: number, to: number, durationMinutes?: number): Promise<Slot[]> {
  try {
    return await source.slots({
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
      durationMinutes,
    });
  } catch (error) {
    if (codeOf(error) !== 'invalid_request' || to - from < 4 * DAY) throw error;
    const middle = (from + to) / 2;
    const early = await slotsIn(source, from, middle, durationMinutes);
    return [...early, ...(await slotsIn(source, middle, to, durationMinutes))];
  }
}

/** A month, and the times of one of its days. With range timing the visitor also chooses a length. */
export function TimesPicker(picker: PickerProps) {
  const { timing, timeZone, source, value, onChange, quantity = 1, mayWait, opensOn, endsOn } = picker;
  const t = useText();
  const format = useFormat();
  const zone = useZone(timeZone);
  const today = zone.dayOf(serverNow());
  const lastDay = endsOn ? zone.dayOf(endsOn) : undefined;

  const opening = value.startsAt ?? opensOn;
  const [month, setMonth] = useState(
    monthOf(opening && zone.dayOf(opening) > today ? zone.dayOf(opening) : today),
  );
  const [pickedDay, setPickedDay] = useState(value.startsAt && zone.dayOf(value.startsAt));
  const [length, setLength] = useState(() =>
    value.startsAt && value.endsAt
      ? (Date.parse(value.endsAt) - Date.parse(value.startsAt)) / MINUTE
      : Math.min(Math.max(60, timing.minMinutes ?? 0), timing.maxMinutes ?? Infinity),
  );
  const durationMinutes = timing.type === 'range' ? length : undefined;

  // A day to spare at each end covers the month in any zone.
  const from = Date.parse(`${month}-01`) - DAY;
  const to = Date.parse(`${addMonths(month, 1)}-01`) + DAY;
  const { data, error, refetch } = useQuery({
    queryKey: [...source.key, 'month', month, durationMinutes],
    queryFn: () => slotsIn(source, from, to, durationMinutes),
    ...FRESHNESS,
  });
  const days = useMemo(() => {
    const all = [...byDay(data?.filter(isTimed) ?? [], zone.dayOf)].filter(([day]) => monthOf(day) === month);
    return new Map(
      all.map(([day, slots]) => [day, slots.filter((slot) => mayWait || slot.available >= quantity)]),
    );
  }, [data, zone, month, mayWait, quantity]);
  const hasRoom = (day: string) => days.get(day)?.some(({ available }) => available >= quantity);
  const day = pickedDay && days.get(pickedDay)?.length ? pickedDay : [...days.keys()].find(hasRoom);
  const slots = (day && days.get(day)) || [];

  // Late in a month nothing may be left of it, and then the picker opens on the next.
  const hasLater = !lastDay || month < monthOf(lastDay);
  const [isOpening, setIsOpening] = useState(!value.startsAt);
  if (isOpening && data) {
    setIsOpening(false);
    if (!day && hasLater && month === monthOf(today)) setMonth(addMonths(month, 1));
  }

  function times() {
    if (!data)
      return error ? <Failed error={error} retry={refetch} /> : <Loading heights={[24, 46, 46, 46, 46]} />;
    if (!day) {
      return (
        <div className="empty">
          <p className="soft">{t('times.none', { month: format.day(`${month}-01`, 'month') })}</p>
          {hasLater && <Button onClick={() => setMonth(addMonths(month, 1))}>{t('times.later')}</Button>}
        </div>
      );
    }
    const showsPrice = pricesDiffer([...days.values()].flat());
    return (
      <fieldset>
        <legend>{format.day(day, 'short')}</legend>
        <div className="slots" key={day}>
          {slots.map((slot) => (
            <SlotChoice
              key={slot.startsAt}
              {...{ slot, picker, showsPrice }}
              label={zone.time(slot.startsAt)}
            />
          ))}
        </div>
      </fieldset>
    );
  }

  return (
    <div className="picker stack">
      {durationMinutes && (
        <Field
          label={t('times.length')}
          value={length}
          choices={lengthsFor(timing, length).map((each) => ({
            value: String(each),
            label: format.duration(each, 'long'),
          }))}
          onChange={(minutes) => (setLength(Number(minutes)), onChange({}))}
        />
      )}
      <ZoneNote timeZone={timeZone} at={value.startsAt ?? slots[0]?.startsAt ?? serverNow()} />
      <div className="month-and-times">
        <Month
          {...{ month, today, lastDay }}
          isLoading={!data && !error}
          stateOf={(each) => ({
            canPick: Boolean(days.get(each)?.length),
            isPicked: each === day,
            ...(days.has(each) && !hasRoom(each) && { look: 'full', spoken: t('slot.full') }),
          })}
          onMonth={setMonth}
          onPick={(picked) => {
            setPickedDay(picked);
            if (value.startsAt && zone.dayOf(value.startsAt) !== picked) onChange({});
          }}
        />
        {times()}
      </div>
    </div>
  );
}
