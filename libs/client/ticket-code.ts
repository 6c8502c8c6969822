/** Reading a ticket's code as a scanner types it. The service does it with this file too. */

/**
 * A hand scanner presses keys, and the keyboard's layout decides what they type. Digits, punctuation and some
 * letters differ between English, German and French keyboards. These sixteen do not, so codes have no others.
 */
export const CODE_ALPHABET = 'CBDEFGHIJKLNRTUV';

/** What the same keys type on a Greek, a Russian and a Turkish keyboard. */
const OTHER_LAYOUTS = ['ΨΒΔΕΦΓΗΙΞΚΛΝΡΤΘΩ', 'СИВУАПРШОЛДТКЕГМ', 'CBDEFGHİJKLNRTUV'];

const LETTER_FOR = new Map(
  OTHER_LAYOUTS.flatMap((layout) =>
    layout.split('').map((typed, key) => [typed, CODE_ALPHABET[key]!] as const),
  ),
);

/** The code as it was printed, whatever the letter case, the spaces and the keyboard's layout. */
export const plainCode = (typed: string) =>
  typed
    .toUpperCase()
    .replace(/[\s\p{C}]/gu, '')
    .replace(/./g, (letter) => LETTER_FOR.get(letter) ?? letter);

export const DIGEST_LENGTH = 32;

/** What the door's list has for the ticket with this code. */
export async function ticketDigest(typed: string) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(plainCode(typed)));
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0'));
  return hex.join('').slice(0, DIGEST_LENGTH);
}
