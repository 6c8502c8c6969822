import type { Line } from '#libs/domain/pricing/lines.js';
import { type JoinedLine, shownLines } from '#libs/domain/pricing/shown-lines.js';
import { wordsOf } from '#libs/domain/site/presentation.js';
import type { Translator } from './translator.js';

/** An offering, or as much of one as has words. */
type Named = Parameters<typeof wordsOf>[0];

/** A price's lines as the API shows them, but described in a customer's language, with the offering's translations. */
export const translatedLines = (t: Translator, offering: Named, lines?: readonly Line[]) =>
  shownLines(lines, (joined) => {
    const line = describe(t, offering, joined);
    if (!joined.isPart) return line;
    const { tax } = joined;
    return tax
      ? t.say('line.taxedPart', { line, percent: t.number(tax.percent) })
      : t.say('line.untaxedPart', { line });
  });

function describe(t: Translator, offering: Named, line: JoinedLine): string {
  const { kind, id, rate, quantity = 1, tax } = line;
  switch (kind) {
    case 'rate':
    case 'add_on': {
      const rule = rate ? ` (${wordsOf(offering, t.language).rate(rate)})` : '';
      const length = lengthOf(t, line);
      return `${quantity > 1 ? `${quantity} × ` : ''}${nameOf(t, offering, line)}${rule}${length && `, ${length}`}`;
    }
    case 'discount':
      return t.say('line.discount', { code: id! });
    case 'adjustment':
      return t.say('line.adjustment');
    case 'fee':
      return t.say('line.fee');
    case 'tax':
      return t.say('line.tax', { percent: t.number(tax!.percent) });
  }
}

function nameOf(t: Translator, offering: Named, { kind, id, name }: Line) {
  if (name === undefined) return t.say('line.booking');
  const words = wordsOf(offering, t.language);
  // A line with no id bears the offering's name as it was when the booking was made.
  if (id === undefined) return words.name === offering.name ? name : words.name;
  return kind === 'add_on' ? words.addOn({ id, name }) : words.ticketType({ id, name });
}

function lengthOf(t: Translator, { nights, minutes = 0 }: JoinedLine) {
  if (nights) return t.say('line.nights', { count: nights });
  const whole = Math.ceil(minutes);
  const [hours, rest] = [Math.floor(whole / 60), whole % 60];
  return [hours && t.say('line.hours', { count: hours }), rest && t.say('line.minutes', { count: rest })]
    .filter(Boolean)
    .join(' ');
}
