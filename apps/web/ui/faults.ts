import { HoldfastError, Objection } from '../api/client.js';

/** The service words its errors for programmers. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/^Too big: expected \w+ to (be|have) <=/, 'At most '],
  [/^Too small: expected \w+ to (be|have) >=/, 'At least '],
  [/\b(startsAt|opensAt)\b/, 'the start'],
  [/\bcheckIn\b/, 'the check-in'],
  [/\bresourceId or anyOf\b/, 'a resource'],
];

const plainly = (message: string) =>
  PLAIN_WORDS.reduce((text, [jargon, plain]) => text.replace(jargon, plain), message);

/** Names the field at fault, by the code of a refusal that names none. */
export type Blame = Record<string, string>;

/** What is wrong with each field of a request, by its path. */
export function faultsOf(error: Error, blame: Blame = {}) {
  if (error instanceof Objection && error.field) return { [error.field]: error.message };
  if (!(error instanceof HoldfastError)) return {};
  const blamed = blame[error.code];
  const faults = blamed ? [{ field: blamed, message: error.message }] : (error.problem?.errors ?? []);
  return Object.fromEntries(faults.map(({ field, message }) => [field, plainly(message)]));
}

export const explain = (error: Error) =>
  error instanceof HoldfastError || error instanceof Objection
    ? error.message
    : 'The service could not be reached. Check your connection.';
