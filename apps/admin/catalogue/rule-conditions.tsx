/** The conditions that a rate rule can have, and the fields of each. */
import type { ReactNode } from 'react';
import type { Offering } from '../api/types.js';
import { DaysField } from '../ui/days-field.js';
import { InstantField, NumberField, SelectField, TextField } from '../ui/fields.js';
import { addDays } from '../ui/time.js';

export type Rule = NonNullable<NonNullable<Offering['price']>['rules']>[number];
type TimingType = Offering['timing']['type'];

export interface Condition {
  label: string;
  /** Its fields in the rule, each with what it holds when the condition is added. */
  fresh: Partial<Record<keyof Rule, object | undefined>>;
  /** Absent: it suits every timing. */
  timings?: TimingType[];
  fields: (path: string, zone: string) => ReactNode;
}

const BY_THE_CLOCK: TimingType[] = ['grid', 'range', 'slots'];
const DATED: TimingType[] = [...BY_THE_CLOCK, 'nights'];

/** Of a leap year, so that 29 February is among them. */
const DAYS_OF_THE_YEAR = Array.from({ length: 366 }, (_, days) => addDays('2000-01-01', days)).map(
  (date) => ({
    value: date.slice(5),
    label: new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' }),
  }),
);

export const CONDITIONS: Condition[] = [
  {
    label: 'On some days of the week',
    fresh: { days: [] },
    timings: DATED,
    fields: (path) => (
      <div>
        <DaysField name={`${path}.days`} />
      </div>
    ),
  },
  {
    label: 'At some times of day',
    fresh: { from: undefined, to: undefined },
    timings: BY_THE_CLOCK,
    // Plain text, because a browser's time input cannot say 24:00.
    fields: (path) => (
      <>
        <TextField name={`${path}.from`} label="From" placeholder="00:00" />
        <TextField name={`${path}.to`} label="Until" placeholder="24:00" />
      </>
    ),
  },
  {
    label: 'In a season, every year',
    fresh: { season: {} },
    timings: DATED,
    fields: (path) => (
      <>
        <SelectField name={`${path}.season.from`} label="First day" data={DAYS_OF_THE_YEAR} required />
        <SelectField name={`${path}.season.to`} label="Last day" data={DAYS_OF_THE_YEAR} required />
      </>
    ),
  },
  {
    label: 'On certain dates, once',
    fresh: { dates: {} },
    timings: DATED,
    fields: (path) => (
      <>
        <TextField name={`${path}.dates.from`} label="First date" type="date" required />
        <TextField name={`${path}.dates.to`} label="Last date" type="date" required />
      </>
    ),
  },
  {
    label: 'When sold within a period',
    fresh: { soldFrom: undefined, soldBefore: undefined },
    fields: (path, zone) => (
      <>
        <InstantField name={`${path}.soldFrom`} label="Sold from" zone={zone} />
        <InstantField name={`${path}.soldBefore`} label="Sold before" zone={zone} />
      </>
    ),
  },
  {
    label: 'When booked early, or at the last minute',
    fresh: { minDaysAhead: undefined, maxDaysAhead: undefined },
    timings: DATED,
    fields: (path) => (
      <>
        <NumberField name={`${path}.minDaysAhead`} label="Days ahead, at least" />
        <NumberField name={`${path}.maxDaysAhead`} label="Days ahead, at most" />
      </>
    ),
  },
  {
    label: 'For long stays',
    fresh: { minNights: undefined },
    timings: ['nights'],
    fields: (path) => <NumberField name={`${path}.minNights`} label="Nights, at least" min={1} required />,
  },
  {
    label: 'For long bookings',
    fresh: { minMinutes: undefined },
    timings: BY_THE_CLOCK,
    fields: (path) => <NumberField name={`${path}.minMinutes`} label="Minutes, at least" min={1} required />,
  },
  {
    label: 'For a group of customers',
    fresh: { group: undefined },
    fields: (path) => <TextField name={`${path}.group`} label="Group" placeholder="members" required />,
  },
];
