import { useEffect } from 'react';
import { useSecondsUntil } from '../api/clock.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Icon } from '../ui/icon.js';
import { Badge } from '../ui/parts.js';

const HURRY_SECONDS = 120;

/** How long something stays held, by the service's clock. */
export function Countdown({ until, onEnd }: { until: string; onEnd?: () => unknown }) {
  const t = useText();
  const format = useFormat();
  const seconds = useSecondsUntil(until);
  const hasEnded = seconds === 0;
  useEffect(() => {
    if (hasEnded) onEnd?.();
  }, [hasEnded, onEnd]);
  const minutes = Math.floor(seconds / 60);
  // Without its unit, 14:30 would be read as a time of day.
  const left =
    minutes >= 60 ? format.duration(minutes) : `${minutes}:${String(seconds % 60).padStart(2, '0')} min`;
  const isShort = seconds <= HURRY_SECONDS;
  return (
    <Badge tone={isShort ? 'warn' : 'info'}>
      <Icon name="clock" size={16} />
      <span role="timer" className="amount">
        {t('countdown.left', { left })}
      </span>
      {/* A timer is not read out, so this is said once. */}
      <span role="status" className="unseen">
        {isShort && t('countdown.short')}
      </span>
    </Badge>
  );
}
