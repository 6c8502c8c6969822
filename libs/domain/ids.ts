import { HOUR } from './time.js';

/** Crockford's base 32, which has no letters that look like digits. */
export const ID_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const RANDOM_ID_LENGTH = 8;

/** The hour comes first, so that new streams sit together in an index however large the log is. */
export function timeOrderedId(now: number, random: string) {
  const hour = Math.floor(now / HOUR);
  return [15, 10, 5, 0].map((shift) => ID_ALPHABET[(hour >> shift) & 31]).join('') + random;
}

/** A booking or a payment is named after the cart whose stream holds it. */
export const cartIdOf = (id: string) => id.split('-', 1)[0]!;

/** The id in groups, for reading aloud. It is unique because the id is. */
export const referenceOf = (bookingId: string) =>
  `${bookingId.slice(0, 4)}-${bookingId.slice(4, 8)}-${bookingId.slice(8)}`;

/** Undoes `referenceOf`, for a reference as people type it. */
export function bookingIdOf(reference: string) {
  const plain = reference.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  return `${plain.slice(0, 12)}-${plain.slice(12)}`;
}
