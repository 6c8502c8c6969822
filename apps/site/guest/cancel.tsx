import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/fields.js';
import { GuestProblem, useChange } from './change.js';
import { type Booking, useBooking, useLink } from './link.js';
import { Verdict } from './outcome.js';
import { Details, StepPage } from './parts.js';
import { useGuestText } from './words.js';

export function whatIsCancelled({ isOffer, stage, isInSeries }: Booking) {
  if (isOffer) return 'offer';
  if (stage === 'awaiting_approval') return 'request';
  return isInSeries ? 'date' : 'booking';
}

/** It is no form, so that Enter in the field cancels nothing. */
export function CancelStep() {
  const t = useGuestText();
  const link = useLink();
  const booking = useBooking();
  const { refundIfCancelled: refund, feeIfCancelled: fee, withheldIfCancelled: withheld } = booking;
  const what = whatIsCancelled(booking);
  const [reason, setReason] = useState('');
  const cancel = useChange(() => {
    const expected = { refund: refund?.amount ?? 0, fee: fee?.amount ?? 0 };
    return unwrap(
      api.POST('/v1/guest/{token}/cancel', {
        ...link.plain,
        body: { expected, reason: reason.trim() || undefined },
      }),
    );
  }, 'news.cancelled');
  return (
    <StepPage title={t('cancel.title', { what })}>
      <div className="card stack loose">
        <Details />
        <Field label={t('cancel.reason')} optional maxLength={2_000} value={reason} onChange={setReason} />
        {booking.total && <Verdict refund={refund} fee={fee} withheld={withheld} />}
        <p className="soft">{t('cancel.text', { what })}</p>
        <GuestProblem error={cancel.error} />
        <div className="guest-buttons">
          <Button look="danger" busy={cancel.busy} onClick={() => cancel.send()}>
            {t('cancel.confirm', { what })}
          </Button>
          <Link to={link.page()} className="button">
            {t('cancel.keep')}
          </Link>
        </div>
      </div>
    </StepPage>
  );
}
