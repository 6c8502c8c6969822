import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, queryClient, unwrap } from '../api/client.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Payment } from '../payment/payment.js';
import { setSearch, useSearch } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Empty, Loading, Notice } from '../ui/parts.js';
import { Failed } from '../ui/problems.js';
import { about, type KnownCart, pathOf, showCart, type ReadCart } from '../visitor/carts.js';
import { checkoutOf, refresh, secretKey, send } from './checkout.js';

export function Pay({ known, cart }: ReadCart) {
  const t = useText();
  const format = useFormat();
  const { locale } = useLanguage();
  const hasFailed = useSearch().get('step') === 'retry';
  // The secret is never stored. After a reload, repeating the checkout gives it again.
  const {
    data: clientSecret,
    error,
    refetch,
  } = useQuery({
    queryKey: secretKey(known),
    queryFn: () => send(known, locale, checkoutOf(cart, locale, false)),
    staleTime: Infinity,
  });
  const due = cart.due!;
  const isRequest = cart.bookings.some(({ terms }) => terms.approval);
  // Whatever comes of these, the cart goes on being read.
  const check = () => refresh(known, locale).catch(() => undefined);

  async function settled(outcome: 'paid' | 'gone') {
    if (outcome === 'paid') setSearch({ step: 'wait' });
    else if ((await check())?.state === 'paying')
      await queryClient.invalidateQueries({ queryKey: secretKey(known) });
  }

  return (
    <div className="stack">
      <div className="spread">
        <p className="small">
          <span className="soft under">{t('pay.for')}</span>
          {known.email}
        </p>
        <Link to={pathOf(known)} className="button quiet">
          {t('cart.change')}
        </Link>
      </div>
      {hasFailed && <Notice tone="bad">{t('pay.declined')}</Notice>}
      {isRequest && <Notice>{t('pay.request')}</Notice>}
      {clientSecret ? (
        <Payment
          {...{ due, clientSecret }}
          label={isRequest ? t('pay.requestAmount', { amount: format.money(due) }) : undefined}
          returnPath={`${pathOf(known)}?step=wait`}
          payWithTestCard={(card) =>
            showCart(
              known,
              locale,
              unwrap(api.POST('/v1/public/cart/test-payment', { ...about(known, locale), body: { card } })),
            )
          }
          onSettled={settled}
          onDeclined={check}
        />
      ) : error ? (
        <Failed error={error} retry={refetch} />
      ) : (
        <Loading heights={[46, 46, 52]} />
      )}
    </div>
  );
}

const USUAL_WAIT_MS = 15_000;

/** Between Stripe's word in the browser and the service's, which alone counts. */
export function Waiting({ known }: { known: KnownCart }) {
  const t = useText();
  const { locale } = useLanguage();
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), USUAL_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  useQuery({
    queryKey: ['refresh', known.token],
    queryFn: () => refresh(known, locale),
    refetchInterval: isSlow ? 20_000 : 3_000,
  });
  return (
    <div className="narrow card">
      <Empty icon="card" title={t('pay.checking')} isPage>
        <p className="soft" role="status">
          {t(isSlow ? 'pay.slow' : 'pay.moment')}
        </p>
        {isSlow ? (
          <Button onClick={() => setSearch({ step: 'pay' })}>{t('pay.backToForm')}</Button>
        ) : (
          <span className="spinner" />
        )}
      </Empty>
    </div>
  );
}
