/** The card form, and where a bank sends the guest back. It only ever finishes a payment that was asked for before. */
import { useSuspenseQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { Countdown } from '../booking/countdown.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Payment } from '../payment/payment.js';
import { ROOT } from '../routing/address.js';
import { Icon } from '../ui/icon.js';
import { Loading, Notice, Title } from '../ui/parts.js';
import { When } from '../ui/when.js';
import { GuestProblem, news } from './change.js';
import { useBooking, useLink } from './link.js';
import { useGuestText } from './words.js';

const NEWS = {
  paid: 'news.paid',
  authorised: 'news.requested',
  returned: 'news.returned',
  withdrawn: 'news.withdrawn',
  // The overview says so for as long as it lasts.
  processing: undefined,
} as const;

export function PayPage({ paymentIntentId }: { paymentIntentId: string }) {
  const t = useGuestText();
  const site = useText();
  const format = useFormat();
  const link = useLink();
  const booking = useBooking();
  const body = { paymentIntentId };
  const { data, error, refetch } = useSuspenseQuery({
    queryKey: ['guest-payment', paymentIntentId],
    queryFn: () => unwrap(api.POST('/v1/guest/{token}/payment/check', { ...link.plain, body })),
  });
  const { state, due, clientSecret } = data;
  const [wasDeclined] = useState(data.declined);
  // Leaving loads a new page, so that Stripe.js is gone before the token is in the address again.
  const back = ROOT + link.page();
  useEffect(() => {
    if (state === 'open') return;
    news.set(NEWS[state]);
    location.replace(back);
  }, [state, back]);
  if (state !== 'open' || !clientSecret) return <Loading />;

  const held =
    [booking.heldMove, booking.renewal].find((each) => each?.paymentIntentId === paymentIntentId) ?? booking;
  return (
    <div className="narrow stack loose">
      <header className="stack tight">
        <a href={back} className="back">
          <Icon name="left" size={18} />
          {t('back')}
        </a>
        <Title>{site('pay.amount', { amount: format.money(due) })}</Title>
        <p className="soft">{booking.name}</p>
      </header>
      <div className="card stack loose">
        <div className="guest-facts">
          <When {...held} timeZone={booking.timeZone} />
          {held.expiresAt && <Countdown until={held.expiresAt} />}
        </div>
        {wasDeclined && <Notice tone="warn">{site('pay.declined')}</Notice>}
        <GuestProblem error={error} />
        <Payment
          due={due}
          clientSecret={clientSecret}
          returnPath="/guest/return"
          payWithTestCard={(card) =>
            unwrap(
              api.POST('/v1/guest/{token}/payment/test-card', { ...link.plain, body: { ...body, card } }),
            )
          }
          onSettled={() => refetch()}
          onDeclined={refetch}
        />
      </div>
    </div>
  );
}
