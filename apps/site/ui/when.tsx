import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Fact } from './parts.js';

interface Timed {
  startsAt?: string | null;
  endsAt?: string | null;
  timeZone: string;
}

/** From one date or time to another. If it needs two lines, it breaks between the two. */
export function Span({ children }: { children: string }) {
  const [from, to] = children.split(' – ');
  return (
    <span className="span under">
      <span>{from} –</span> <span>{to}</span>
    </span>
  );
}

/** A booking's time at the venue. A visitor whose clock differs is told whose time it is, and what theirs will show. */
export function When({ startsAt, endsAt, timeZone }: Timed) {
  const t = useText();
  const zone = useZone(timeZone);
  if (!startsAt || !endsAt) return null;
  const own = zone.onOwnClock(startsAt);
  return (
    <Fact icon="calendar">
      <Span>{zone.span(startsAt, endsAt)}</Span>
      {own && <div className="soft small">{t('zone.own', { zone: zone.label(startsAt), own })}</div>}
    </Fact>
  );
}
