import { HOUR } from './time.js';

/** Crockford's base 32, which has no letters that look like digits. */
export const ID_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const RANDOM_ID_LENGTH = 8;

/** The hour comes first, so that new streams sit together in an index however large the log is. */
export function timeOrderedId(now: number, random: string) {
  const hour = Math.floor(now / HOUR);
  const digit = (shift: number) => ID_ALPHABET[(hour >> shift) & 31]!;
  return digit(15) + digit(10) + digit(5) + digit(0) + random;
}

/** A booking or a payment is named after the cart whose stream holds it. */
export function cartIdOf(id: string) {
  const dash = id.indexOf('-');
  return dash < 0 ? id : id.slice(0, dash);
}

/** The id in groups, for reading aloud. It is unique because the id is. */
export const referenceOf = (bookingId: string) =>
  `${bookingId.slice(0, 4)}-${bookingId.slice(4, 8)}-${bookingId.slice(8)}`;

/** Undoes `referenceOf`, for a reference as people type it. */
export function bookingIdOf(reference: string) {
  const plain = reference.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  return `${plain.slice(0, 12)}-${plain.slice(12)}`;
}
