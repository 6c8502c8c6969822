import { useMutation } from '@tanstack/react-query';
import { api, isRefusal, queryClient, unwrap } from '../api/client.js';
import { offeringQuery } from '../api/site.js';
import { BookingFacts } from '../booking/summary.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { navigate } from '../routing/address.js';
import { Button } from '../ui/button.js';
import { Empty, Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { about, editCart, noteOnCart, pathOf, type ReadCart } from '../visitor/carts.js';
import { hold } from '../visitor/holding.js';
import { addressOf, isLineOf, orderOf } from '../visitor/order.js';

export function Expired({ known, cart, mayHavePaid }: ReadCart & { mayHavePaid: boolean }) {
  const t = useText();
  const { locale } = useLanguage();

  async function holdAgain() {
    let into = known;
    let gone;
    for (const lapsed of cart.bookings) {
      const order = orderOf(lapsed);
      try {
        // The room or the person may be why they chose it.
        const { resources } = await queryClient.fetchQuery(offeringQuery(order.offeringId, locale));
        order.resourceId = resources.find(({ name }) => name === lapsed.resourceName)?.id;
        into = await hold(
          order,
          locale,
          (line) => isLineOf(order, line) && line.resourceName === lapsed.resourceName,
        );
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
    return { into, address: gone ?? pathOf(into) };
  }
  const { mutate, error, isPending } = useMutation({
    mutationFn: holdAgain,
    onSuccess({ into, address }) {
      navigate(address, { replace: true });
      if (into !== known) noteOnCart(known, { renewedAs: into.name });
    },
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
