/**
 * A ticket's code is its id and a signature. So codes are stored nowhere, checking one takes no query, and nothing
 * that is made from the log can give one.
 */
import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, DIGEST_LENGTH, plainCode } from '#libs/client/ticket-code.js';

/** 96 bits. */
const SIGNATURE_LENGTH = 24;

/** No id has this letter, so it can stand for a dash, and an id is then a number in base 36. */
const DASH = 'U';

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${SIGNATURE_LENGTH + 1},}$`);

/** The 1 in front keeps an id's leading zeros. */
const packed = (ticketId: string) =>
  ticketId
    .replaceAll('-', DASH)
    .split('')
    .reduce((number, digit) => number * 36n + BigInt(parseInt(digit, 36)), 1n)
    .toString(16);

const unpacked = (hex: string) =>
  BigInt(`0x${hex}`).toString(36).slice(1).toUpperCase().replaceAll(DASH, '-');

function codeWith(key: Buffer, ticketId: string) {
  const signature = createHmac('sha256', key).update(ticketId).digest('hex').slice(0, SIGNATURE_LENGTH);
  return (packed(ticketId) + signature).replace(/./g, (digit) => CODE_ALPHABET[parseInt(digit, 16)]!);
}

export class TicketCodes {
  /** The first key makes codes, and all are accepted. */
  constructor(private readonly keys: readonly Buffer[]) {}

  codeOf(ticketId: string) {
    return codeWith(this.keys[0]!, ticketId);
  }

  /** Undefined unless the code is one of ours. */
  ticketIdIn(typed: string) {
    const code = plainCode(typed);
    if (!CODE.test(code)) return undefined;
    const hex = code.replace(/./g, (letter) => CODE_ALPHABET.indexOf(letter).toString(16));
    const ticketId = unpacked(hex.slice(0, -SIGNATURE_LENGTH));
    const isGiven = (right: string) =>
      right.length === code.length && timingSafeEqual(Buffer.from(right), Buffer.from(code));
    return this.keys.some((key) => isGiven(codeWith(key, ticketId))) ? ticketId : undefined;
  }

  /** A door with no network knows a code by these, and cannot make the code from them. */
  digestsOf(ticketId: string) {
    return this.keys.map((key) => hash('sha256', codeWith(key, ticketId)).slice(0, DIGEST_LENGTH));
  }
}
