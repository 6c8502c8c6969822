import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import { addDays, addMonths, daysFrom, daysOf, monthOf, weekdayOf } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Icon } from '../ui/icon.js';

export interface DayState {
  canPick: boolean;
  isPicked?: boolean;
  /** Class names: `between` two picked days, `full`, or both. */
  look?: string;
  /** Under its number, such as a price. */
  note?: string;
  /** Said after its date by a screen reader. */
  spoken?: string;
}

interface MonthProps {
  month: string;
  today: string;
  lastDay?: string;
  isLoading: boolean;
  stateOf: (day: string) => DayState;
  onMonth: (month: string) => void;
  onPick: (day: string) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** Monday is 1, and Sunday 7. Not every browser knows a locale's week. */
function firstWeekdayIn(locale: string) {
  const known = new Intl.Locale(locale) as { getWeekInfo?: () => { firstDay: number } };
  return known.getWeekInfo?.().firstDay ?? 1;
}

function weeksOf(month: string, firstWeekday: number) {
  const days = daysOf(month);
  const before = (weekdayOf(days[0]!) - firstWeekday + 7) % 7;
  return Array.from({ length: Math.ceil((before + days.length) / 7) }, (_, week) => {
    const first = addDays(days[0]!, week * 7 - before);
    return daysFrom(first, addDays(first, 7));
  });
}

/** A month's days. It is one stop for the Tab key, and the arrow keys move within it and on into the next month. */
export function Month({ month, today, lastDay, isLoading, stateOf, onMonth, onPick }: MonthProps) {
  const t = useText();
  const format = useFormat();
  const titleId = useId();
  const weeks = weeksOf(month, firstWeekdayIn(useLanguage().locale));
  const states = new Map(daysOf(month).map((day) => [day, stateOf(day)]));
  const isShown = (other: string) => other >= monthOf(today) && (!lastDay || other <= monthOf(lastDay));

  const [cursor, setCursor] = useState<string>();
  const firstThat = (flag: 'isPicked' | 'canPick') => [...states].find(([, state]) => state[flag])?.[0];
  const stop =
    cursor && states.has(cursor) ? cursor : (firstThat('isPicked') ?? firstThat('canPick') ?? `${month}-01`);
  const stopButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (cursor) stopButton.current?.focus();
  }, [cursor]);

  function moveFrom(day: string, event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = addDays(day, step);
    if (!isShown(monthOf(next))) return;
    setCursor(next);
    if (!states.has(next)) onMonth(monthOf(next));
  }

  const turn = (icon: 'left' | 'right', to: string) => (
    <button
      type="button"
      className="round"
      aria-label={t(icon === 'left' ? 'month.previous' : 'month.next')}
      aria-disabled={!isShown(to)}
      onClick={() => isShown(to) && onMonth(to)}
    >
      <Icon name={icon} size={18} />
    </button>
  );

  const cell = (day: string, { canPick, isPicked = false, look, note, spoken }: DayState) => (
    <button
      type="button"
      ref={day === stop ? stopButton : undefined}
      tabIndex={day === stop ? 0 : -1}
      className={look}
      data-day={day}
      aria-label={[format.day(day, 'long'), note, spoken].filter(Boolean).join(', ')}
      aria-current={day === today ? 'date' : undefined}
      aria-pressed={isPicked}
      aria-disabled={!canPick}
      onKeyDown={(event) => moveFrom(day, event)}
      onClick={({ detail }) => canPick && detail < 2 && onPick(day)}
    >
      {Number(day.slice(8))}
      {note && <small>{note}</small>}
    </button>
  );

  return (
    <div className="month">
      <div className="spread">
        <h3 id={titleId} aria-live="polite">
          {format.day(`${month}-01`, 'month')}
        </h3>
        <div className="row">
          {turn('left', addMonths(month, -1))}
          {turn('right', addMonths(month, 1))}
        </div>
      </div>
      <table role="grid" aria-labelledby={titleId} aria-busy={isLoading}>
        <thead>
          <tr>
            {weeks[0]!.map((day) => (
              <th key={day} scope="col" abbr={format.day(day, 'weekday')}>
                {format.weekday(day)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{states.has(day) && cell(day, states.get(day)!)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
