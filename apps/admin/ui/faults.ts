import { HoldfastError, Objection } from '../api/client.js';
import type { Money } from '../api/types.js';
import { digitsOf, formatMoney, inMajorUnits, words } from './format.js';
import { isObject } from './merge.js';
import { formatDate, formatInstant, LOCAL_ZONE, zoneName } from './time.js';

/** The fields whose names in the API are not what people call them. */
const FIELD_NAMES: Record<string, string> = {
  active: 'On sale',
  anyOf: 'Resources',
  closesAt: 'Sales close',
  customerId: 'Customer',
  draws: 'Draws on',
  endsAt: 'End',
  offeringId: 'Offering',
  opensAt: 'Sales open',
  overrides: 'Special days',
  resourceId: 'Resource',
  startsAt: 'Start',
  walkInOnly: 'Only staff can book it',
};

/** `openingHours.0.opens` is "Opening hours 1, opens". */
export const nameOfField = (path: (string | number)[]) =>
  path
    .map((step, index) => {
      if (/^\d+$/.test(String(step))) return ` ${Number(step) + 1}`;
      const name = FIELD_NAMES[step] ?? words(String(step));
      return index ? `, ${name.toLowerCase()}` : name;
    })
    .join('');

/** The service calls other fields by their names in the API. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/\b(after|before) (startsAt|opensAt|soldFrom|validFrom|startsFrom|from)\b/, '$1 the start'],
  [/"from"/, 'the start'],
  [/\bmin(DaysAhead|Nights|Minutes)\b/, 'the least'],
  [/\bpercentOff or amountOff\b/, 'a percentage or a sum'],
  [/\bcheckIn\b/, 'the check-in'],
  [/\bresourceId or anyOf\b/, 'a resource'],
];

const plainly = (message: string) =>
  PLAIN_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), message).replace(
    /\brules\.(\d+)/g,
    (_, index) => `rule ${Number(index) + 1}`,
  );

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+Z/g;

const LOCAL_DATE = /\b\d{4}-\d\d-\d\d(?= \d\d:\d\d)/g;

const isMoney = (fact: unknown): fact is Money => isObject(fact) && 'amount' in fact && 'currency' in fact;

/** Writes the times and sums that the problem's fields give as the rest of the dashboard does. */
function forPeople(text: string, { problem }: HoldfastError) {
  const { timeZone = LOCAL_ZONE, ...facts } = problem ?? {};
  const sums = new Map(
    Object.values(facts)
      .filter(isMoney)
      .map((money) => [`${inMajorUnits(money).toFixed(digitsOf(money.currency))} ${money.currency}`, money]),
  );
  return text
    .replace(INSTANT, (instant) => `${formatInstant(instant, timeZone)} ${zoneName(timeZone)}`)
    .replace(LOCAL_DATE, (date) => `${formatDate(date, 'dated')},`)
    .replaceAll(`(${timeZone})`, zoneName(timeZone))
    .replace(/\d[\d,.]* [A-Z]{3}/g, (sum) => {
      const money = sums.get(sum.replaceAll(',', ''));
      return money ? formatMoney(money) : sum;
    });
}

/** Names the field at fault, by the code of a refusal that names none. */
export type Blame = Partial<Record<HoldfastError['code'], string>>;

/** What is wrong with each field of a request, by its path. */
export function faultsOf(error: Error, blame: Blame = {}): Record<string, string> {
  if (error instanceof Objection && error.field) return { [error.field]: error.message };
  if (!(error instanceof HoldfastError)) return {};
  const blamed = blame[error.code];
  const faults = blamed ? [{ field: blamed, message: error.message }] : (error.problem?.errors ?? []);
  return Object.fromEntries(faults.map(({ field, message }) => [field, forPeople(plainly(message), error)]));
}

export function explain(error: Error) {
  if (error instanceof Objection) return error.message;
  if (!(error instanceof HoldfastError)) return 'The service could not be reached. Check your connection.';
  const { code } = error;
  if (code === 'idempotency_key_reused')
    return 'Part of this was done already. Close the form and look before you go on.';
  if (code === 'unauthorized') return 'You were signed out, so this was not done. Try again.';
  if (code === 'outcome_unknown') return 'The database did not answer in time.';
  const faults = Object.entries(code === 'invalid_request' ? faultsOf(error) : {});
  if (faults.length)
    return faults.map(([field, fault]) => `${nameOfField(field.split('.'))}: ${fault}.`).join(' ');
  return forPeople(error.message, error);
}
