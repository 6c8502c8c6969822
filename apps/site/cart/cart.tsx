import './cart.css';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { navigate, setSearch, useSearch } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Countdown } from '../booking/countdown.js';
import { Empty, Notice, Title } from '../ui/parts.js';
import { cartQuery, isOpen, type KnownCart, knownCarts, pathOf, useOpenCarts } from '../visitor/carts.js';
import { Confirmation } from './confirmation.js';
import { Details } from './details.js';
import { Expired } from './expired.js';
import { Pay, Waiting } from './pay.js';
import { Summary } from './summary.js';

function NoCart() {
  const t = useText();
  // A bank's app may send the payer back in another browser, which has never seen the cart.
  const isBackFromBank = useSearch().has('step');
  return (
    <Empty
      icon={isBackFromBank ? 'mail' : 'bag'}
      title={t(isBackFromBank ? 'cart.elsewhere' : 'cart.empty')}
      isPage
    >
      {isBackFromBank && <p className="soft">{t('cart.elsewhereHint')}</p>}
      <Link to="/book" className="button primary">
        {t('list.browse')}
      </Link>
    </Empty>
  );
}

function OtherCarts({ known }: { known: KnownCart }) {
  const t = useText();
  const other = useOpenCarts().carts.find((each) => each.known.token !== known.token);
  if (!other) return null;
  return (
    <Notice>
      {t('cart.other', { name: other.cart.bookings[0]!.name })}{' '}
      <Link to={pathOf(other.known)}>{t('cart.go')}</Link>
    </Notice>
  );
}

/**
 * The service's cart decides what is shown, so every tab and every reload agrees. The address adds only which step of
 * an open cart the visitor is at: their details, `pay`, or `wait` for the outcome.
 */
function Steps({ known }: { known: KnownCart }) {
  const t = useText();
  const step = useSearch().get('step');
  const { data: cart, refetch } = useSuspenseQuery({
    ...cartQuery(known, useLanguage().locale),
    refetchInterval: ({ state: { data } }) => {
      if (data?.state === 'confirmed' || data?.state === 'empty') return false;
      return data?.state === 'paying' || step === 'wait' ? 4_000 : 20_000;
    },
  });
  const props = { known, cart };
  if (cart.state === 'empty') return <NoCart />;
  if (cart.state === 'expired') return <Expired {...props} mayHavePaid={step === 'wait'} />;
  if (!isOpen(cart)) {
    return (
      <div className="narrow stack">
        <OtherCarts known={known} />
        <Confirmation {...props} />
      </div>
    );
  }

  const isPaying = cart.state === 'paying' && step !== null;
  if (isPaying && step === 'wait') return <Waiting known={known} />;
  return (
    <div className="stack loose">
      <div className="apart">
        <Title key={String(isPaying)}>{t(isPaying ? 'pay.title' : 'cart.title')}</Title>
        {cart.expiresAt && <Countdown until={cart.expiresAt} onEnd={refetch} />}
      </div>
      <OtherCarts known={known} />
      <div className="columns">
        <Summary {...props} canEdit={!isPaying} />
        <div className="card">
          {isPaying ? <Pay {...props} /> : <Details {...props} wasStopped={step !== null} />}
        </div>
      </div>
    </div>
  );
}

export default function CartPage({ name }: { name?: string }) {
  const carts = knownCarts.useValue() ?? [];
  const known = name ? carts.find((each) => each.name === name) : carts.find(({ isOver }) => !isOver);
  // Back, or a second tab, must not offer to reserve again what has been reserved again, and perhaps bought.
  const latest = known?.renewedAs ? pathOf({ name: known.renewedAs }) : !name && known && pathOf(known);
  useEffect(() => {
    if (latest) navigate(latest, { replace: true });
  }, [latest]);

  // What Stripe adds to the address is only a hint, and its secret should not stay in the history.
  const outcome = useSearch().get('redirect_status');
  useEffect(() => {
    if (!outcome) return;
    const added = Object.fromEntries(
      [...new URLSearchParams(location.search).keys()].map((key) => [key, undefined]),
    );
    setSearch({ ...added, step: outcome === 'failed' ? 'retry' : 'wait' });
  }, [outcome]);

  if (latest || outcome) return null;
  return known ? <Steps known={known} /> : <NoCart />;
}
