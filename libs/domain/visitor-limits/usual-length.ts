/** How long a booking may be made without a key, by the site or a guest link, if its offering sets no greatest length. */
import type { Offering } from '../offering/offering.js';
import type { Time } from '../offering/timing.js';
import { lengthForRules } from '../pricing/rates.js';
import { Refusal } from '../refusal.js';

const [USUAL_NIGHTS, USUAL_MINUTES] = [30, 48 * 60];

/** The timing, with a greatest length. A guest who already `has` a longer time may have as much again. */
export function withGreatestLength({ timing }: Offering, has: Time = null): Offering['timing'] {
  const own = Math.ceil(lengthForRules(has));
  if (timing.type === 'nights') {
    const usual = Math.max(USUAL_NIGHTS, timing.minNights ?? 0, has?.nights ?? 0);
    return { ...timing, maxNights: timing.maxNights ?? usual };
  }
  if (timing.type !== 'range') return timing;
  return { ...timing, maxMinutes: timing.maxMinutes ?? Math.max(USUAL_MINUTES, timing.minMinutes ?? 0, own) };
}

export function requireUsualLength(offering: Offering, time: Time, has?: Time) {
  const timing = withGreatestLength(offering, has);
  if (timing.type !== 'nights' && timing.type !== 'range') return;
  const [limit, unit] =
    timing.type === 'nights' ? [timing.maxNights!, 'nights'] : [timing.maxMinutes!, 'minutes'];
  if (lengthForRules(time) <= limit) return;
  throw new Refusal(
    'visitor_limit_reached',
    `At most ${limit} ${unit} can be booked here. Contact us for more.`,
    {
      reason: 'length',
      limit,
    },
  );
}
