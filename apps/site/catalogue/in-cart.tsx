import { useMutation } from '@tanstack/react-query';
import type { Booking } from '../api/types.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { setSearch } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { type KnownCart, pathOf, type ReadCart, removeLine } from '../visitor/carts.js';

/** For someone who has come back to choose another time, and may not mean to have both. */
export function InCart({ known, line }: { known: KnownCart; line: Booking }) {
  const t = useText();
  const { locale } = useLanguage();
  const zone = useZone(line.timeZone);
  const { mutate, error, isPending } = useMutation({ mutationFn: () => removeLine(known, locale, line.id) });
  return (
    <>
      <Notice>
        <div className="spread">
          <span>{t('order.alsoInCart', { time: zone.span(line.startsAt!, line.endsAt!, 'short') })}</span>
          <Button look="quiet" busy={isPending} onClick={() => mutate()}>
            {t('cart.remove')}
          </Button>
        </div>
      </Notice>
      <Problem error={error} />
    </>
  );
}

export function Replaced({ line }: { line: Booking }) {
  const t = useText();
  const zone = useZone(line.timeZone);
  const time = [zone.span(line.startsAt!, line.endsAt!, 'short'), line.resourceName]
    .filter(Boolean)
    .join(' · ');
  return (
    <Notice>
      <p>{t('order.replaces', { time })}</p>
      <Button look="quiet" onClick={() => setSearch({ replaces: undefined })}>
        {t('order.keepBoth')}
      </Button>
    </Notice>
  );
}

/** The time is refused, and the visitor's own line may be why. */
export function InTheWay({ line }: { line: Booking }) {
  const t = useText();
  return (
    <section>
      <Notice tone="warn">
        <p>{t('order.overlaps')}</p>
        <Button look="quiet" onClick={() => setSearch({ replaces: line.id })}>
          {t('order.instead')}
        </Button>
      </Notice>
    </section>
  );
}

/** After Back from the confirmation, the time must not seem to have gone to someone else, or to be still unbooked. */
export function Bought({ known, cart }: ReadCart) {
  const t = useText();
  return (
    <section>
      <Notice tone="good">
        {t(cart.state === 'confirmed' ? 'order.booked' : 'order.pending')}{' '}
        <Link to={pathOf(known)}>{t('order.view')}</Link>
      </Notice>
    </section>
  );
}
