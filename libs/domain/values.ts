import { z } from 'zod';

/** The union of `{type, data}` for a table of event schemas. */
export type EventOf<Schemas extends Record<string, z.ZodType>> = {
  [Type in keyof Schemas & string]: { type: Type; data: z.output<Schemas[Type]> };
}[keyof Schemas & string];

/** Stored events that a fold does not know must stop it: skipping one would give a wrong state. */
export function unknownEvent(event: never): never {
  throw new Error(`Unknown event type ${(event as { type: string }).type}.`);
}

export const Id = z.string().regex(/^[\w-]{1,64}$/, 'Use 1 to 64 letters, digits, "-" or "_"');

/** U+0000 and half of a surrogate pair are not text, and PostgreSQL stores neither. */
export const text = (maxLength: number) =>
  z
    .string()
    .min(1)
    .max(maxLength)
    // Later checks are skipped, because some throw on a lone surrogate.
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), {
      error: 'Must not contain U+0000 or a lone surrogate',
      abort: true,
    });

/** Text by which people know something, so there must be something to see. */
export const nameText = (maxLength: number) =>
  text(maxLength).refine((value) => /[^\s\p{Format}\p{Control}]/u.test(value), 'Must not be only spaces');

export const CustomerId = text(128)
  .refine(
    (id) => !/[@\s\p{Control}]/u.test(id),
    'Use an opaque id with no "@", space or control character: it stays in the log for good',
  )
  .describe("The shop's own opaque id for a person.");

export const Quantity = z.int().min(1).max(1_000_000);

/** Personal data, encrypted under its person's key. The rules carry it along and never read it. */
export const Encrypted = z.string().describe('Personal data, encrypted.');

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export const firstRepeated = <Value>(values: Value[]) => {
  const seen = new Set<Value>();
  return values.find((value) => seen.size === seen.add(value).size);
};
