import { HoldfastError } from '../../../libs/client/index.js';
import type { Offering, Order } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import type { Chosen } from '../pickers/source.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/parts.js';
import { Span } from '../ui/when.js';
import { unitsOf } from '../visitor/order.js';
import { useNearest } from './queries.js';

export const isGone = (error: unknown): error is HoldfastError =>
  error instanceof HoldfastError && (error.code === 'slot_taken' || error.code === 'not_offered');

interface GoneProps {
  offering: Offering;
  order: Order;
  refusal: HoldfastError;
  available?: number;
  onChoose: (time: Chosen) => void;
}

/** Says that the chosen time cannot be had, and offers the nearest that can. */
export function Gone({ offering, order, refusal: { code, problem }, available = 0, onChoose }: GoneProps) {
  const t = useText();
  const format = useFormat();
  const zone = useZone(offering.timeZone);
  const nearest: Chosen[] | undefined = useNearest(offering, order);
  const what = order.checkIn ? 'dates' : order.startsAt ? 'time' : 'stock';
  const isTaken = code === 'slot_taken';
  const mayWait = isTaken && offering.waitlist;
  function headline() {
    if (!isTaken) return t('problem.not_offered');
    if (available && available < unitsOf(order)) return t('gone.few', { count: available });
    // Each night has room, but the guest would have to change rooms.
    const isSplit = available && order.checkIn && !order.resourceId && offering.resources.length > 1;
    return t(isSplit ? 'gone.split' : `gone.${what}`);
  }

  return (
    <section className="stack">
      <Notice tone={mayWait ? 'warn' : 'bad'}>
        <b>{headline()}</b>{' '}
        {problem?.retryAt && t('gone.held', { date: zone.deadline(problem.retryAt, 'short') })}{' '}
        {mayWait && t('gone.mayWait')}
      </Notice>
      {Boolean(nearest?.length) && (
        <>
          <h2>{t('gone.nearest')}</h2>
          <div className="nearest">
            {nearest!.map((time) => (
              <Button key={time.startsAt ?? time.checkIn} onClick={() => onChoose(time)}>
                {time.startsAt ? (
                  zone.dateAndTime(time.startsAt, 'short')
                ) : (
                  <Span>{`${format.day(time.checkIn!, 'short')} – ${format.day(time.checkOut!, 'short')}`}</Span>
                )}
              </Button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
