import { useBusinessZone } from '../api/session.js';
import { formatInstant, zoneName } from './time.js';

/** An instant that belongs to no resource, in the business's zone. */
export function Moment({ at }: { at: string }) {
  const zone = useBusinessZone();
  return (
    <time dateTime={at} title={zoneName(zone)}>
      {formatInstant(at, zone)}
    </time>
  );
}
