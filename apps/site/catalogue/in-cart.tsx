import { useMutation } from '@tanstack/react-query';
import type { Booking } from '../api/types.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { type KnownCart, removeLine } from '../visitor/carts.js';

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
