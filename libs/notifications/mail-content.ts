import { oneLine } from './format.js';
import { htmlOf } from './letter-html.js';
import { type Letter, textOf } from './letter.js';

/** All of a mail that its letter settles. */
export const contentOf = (letter: Letter) => ({
  subject: oneLine(letter.subject),
  text: textOf(letter),
  html: htmlOf(letter),
  senderName: letter.business.name,
  replyTo: letter.business.email,
});
