import { nameText } from '../values.js';

const NAME_CHARACTERS = /^[\p{L}\p{M}\p{Nd}\p{Join_Control} .,'’·・&-]+$/u;
/** A dot inside a word, as in a host's name. Initials such as J.R. pass. */
const LIKE_A_HOST = /\.[\p{L}\p{Nd}]{2}/u;
const LIKE_A_NUMBER = /(\p{Nd}\P{Nd}*){4}/u;

/** Mail greets its reader by this name, and the address may be a stranger's. So it has no room for a link or a number to call. */
export const TypedName = nameText(60).refine(
  (name) => NAME_CHARACTERS.test(name) && !LIKE_A_HOST.test(name) && !LIKE_A_NUMBER.test(name),
  'Must be a name, with no link or number in it. Put a space after a full stop',
);
