import { useMutation } from '@tanstack/react-query';
import { api, isRefusal, unwrap } from '../api/client.js';
import { BookingFacts } from '../booking/summary.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { navigate } from '../routing/address.js';
import { Button } from '../ui/button.js';
import { Empty, Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { about, editCart, pathOf } from '../visitor/carts.js';
import { hold } from '../visitor/holding.js';
import { addressOf, isLineOf, orderOf } from '../visitor/order.js';
import type { CartProps } from './summary.js';

export function Expired({ known, cart, mayHavePaid }: CartProps & { mayHavePaid: boolean }) {
  const t = useText();
  const { locale } = useLanguage();

  /** Gives the address to go on at. */
  async function holdAgain() {
    let into = known;
    let gone;
    for (const order of cart.bookings.map(orderOf)) {
      try {
        into = await hold(order, locale, (line) => isLineOf(order, line));
      } catch (error) {
        if (!isRefusal(error) || error.status === 429) throw error;
        // Its own page says why, and offers the nearest times.
        gone ??= addressOf(order);
      }
    }
    const code = cart.promoCode;
    if (code && into !== known) {
      const apply = () =>
        unwrap(api.PUT('/v1/public/cart/promo-code', { ...about(into, locale), body: { code } }));
      // If the code has run out meanwhile, the cart shows the price without it.
      await editCart(into, locale, apply).catch(() => undefined);
    }
    return gone ?? pathOf(into);
  }
  const { mutate, error, isPending } = useMutation({
    mutationFn: holdAgain,
    onSuccess: (address) => navigate(address, { replace: true }),
  });

  return (
    <div className="narrow card divided">
      <Empty icon="clock" title={t('expired.title')} isPage>
        {mayHavePaid ? (
          <Notice tone="warn">{t('expired.paid')}</Notice>
        ) : (
          <p className="soft">{t('expired.hint')}</p>
        )}
      </Empty>
      {cart.bookings.map((line) => (
        <div key={line.id} className="stack tight">
          <h2>{line.name}</h2>
          <BookingFacts booking={line} />
        </div>
      ))}
      {!mayHavePaid && (
        <div className="stack">
          <Problem error={error} />
          <Button look="primary" wide busy={isPending} onClick={() => mutate()}>
            {t('expired.again')}
          </Button>
        </div>
      )}
    </div>
  );
}
