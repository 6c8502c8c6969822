/** The part of New booking that makes a series: its fields, its preview and its requests. */
import type { Holdfast } from '../../../libs/client/index.js';
import { api, at, unwrap } from '../api/client.js';
import type { Offering, Sent } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SelectField, SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { formatMoney, plural } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import { resourceNames, sentences, stateOf } from './outcome.js';
import { overriddenIn, overrideNote } from './override.js';
import type { Question } from './preview.js';

const ONCE = 'once';

const FREQUENCIES = [
  { value: ONCE, label: 'Does not repeat' },
  { value: 'FREQ=DAILY', label: 'Every day' },
  { value: 'FREQ=WEEKLY', label: 'Every week' },
  { value: 'FREQ=WEEKLY;INTERVAL=2', label: 'Every two weeks' },
  { value: 'FREQ=WEEKLY;INTERVAL=4', label: 'Every four weeks' },
  { value: 'FREQ=MONTHLY', label: 'Every month, on that date' },
];

export interface Repeating {
  frequency: string;
  dateCount?: number;
  skipTaken?: boolean;
}

export const NOT_REPEATING: Repeating = { frequency: ONCE, dateCount: 10 };

export const canRepeat = ({ timing, approval }: Offering) => timing.type !== 'stock' && !approval;

export const repeats = (offering: Offering, { frequency }: Repeating) =>
  canRepeat(offering) && frequency !== ONCE;

const ruleOf = ({ frequency, dateCount }: Repeating) => `${frequency};COUNT=${dateCount}`;

export function RepeatFields() {
  const isRepeating = useField<string>('frequency').value !== ONCE;
  return (
    <>
      <FieldRow>
        <SelectField name="frequency" label="Repeat" data={FREQUENCIES} required withAsterisk={false} />
        {isRepeating && <NumberField name="dateCount" label="Number of dates" min={2} max={200} required />}
      </FieldRow>
      {isRepeating && (
        <SwitchField
          name="skipTaken"
          label="Skip dates that are taken or closed"
          description="Otherwise nothing is booked unless every date is free."
        />
      )}
    </>
  );
}

const WHY_SKIPPED: Record<string, string> = { slot_taken: 'Taken', not_offered: 'Closed or not on sale' };

/** It always asks to skip, so that staff see which dates are in the way. */
export function seriesQuote(order: Sent<'/v1/quotes', 'post'>, draft: Repeating): Question | undefined {
  if (!draft.dateCount) return undefined;
  const body = { ...order, repeat: ruleOf(draft), skipTaken: true };
  return {
    about: [body, draft.skipTaken],
    tryOverride: async () =>
      overriddenIn((await unwrap(api.POST('/v1/series/quote', { body: { ...body, override: true } }))).dates),
    async ask() {
      const { dates, skipped, total, timeZone } = await unwrap(api.POST('/v1/series/quote', { body }));
      const places = [...new Set(dates.map(({ resourceIds }) => resourceIds.join()))];
      const names = await Promise.all(places.map((ids) => resourceNames(ids.split(','))));
      const rows = [
        ...dates.map((date) => {
          const place = places.length > 1 && names[places.indexOf(date.resourceIds.join())];
          return {
            ...date,
            note: [place, date.total && formatMoney(date.total)].filter(Boolean).join(' · '),
          };
        }),
        ...skipped.map((date) => ({ ...date, note: WHY_SKIPPED[date.code]!, isLeftOut: true })),
      ];
      const leftOut = plural(skipped.length, 'date');
      const words = sentences(
        `${plural(dates.length, 'date')}${places.length === 1 ? ` on ${names[0]}` : ''}.`,
        total && `The total is ${formatMoney(total)}.`,
        skipped.length &&
          (draft.skipTaken
            ? `It leaves out ${leftOut}.`
            : `${leftOut} cannot be booked: turn on skipping, or choose another time.`),
        overrideNote(overriddenIn(dates)),
      );
      rows.sort((a, b) => a.startsAt!.localeCompare(b.startsAt!));
      return {
        words,
        dates: rows.map((row) => ({
          when: formatSpan(row, timeZone),
          note: row.note,
          isLeftOut: 'isLeftOut' in row,
        })),
      };
    },
  };
}

/** Gives the first date, and what to tell staff. */
export async function bookSeries(
  order: Sent<'/v1/holds', 'post'>,
  draft: Repeating & { confirm: boolean },
  api: Holdfast,
) {
  const body = { ...order, repeat: ruleOf(draft), skipTaken: draft.skipTaken };
  const held = await unwrap(api.POST('/v1/series', { body }));
  const confirm = () =>
    unwrap(api.POST('/v1/series/{id}/confirm', { ...at(held.id), body: { payLater: true } }));
  // The holds stand even if confirming fails, so the form closes and tells what is left to do.
  const { bookings, balance } = draft.confirm
    ? await confirm().catch(() => unwrap(api.GET('/v1/series/{id}', at(held.id))))
    : held;
  const first = bookings[0]!;
  const message = sentences(
    `A series of ${plural(bookings.length, 'date')} is ${first.status === 'confirmed' ? 'confirmed' : 'held'}, from ${formatSpan(first, first.timeZone)}.`,
    first.status !== 'confirmed' && stateOf(first),
    held.skipped.length && `It leaves out ${plural(held.skipped.length, 'date')}.`,
    balance?.amount && `${formatMoney(balance)} is left to pay.`,
  );
  return { first, message };
}
