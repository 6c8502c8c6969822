/** What waits for the guest, or what they are waiting for. It comes first on their page. */
import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { type Answers, answersTo, Questions } from '../booking/questions.js';
import { Terms } from '../booking/terms.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { Notice } from '../ui/parts.js';
import { When } from '../ui/when.js';
import { goToPay, GuestProblem, useChange } from './change.js';
import { type Booking, useBooking, useLink } from './link.js';
import { OwnersTerms, Section, useDeadline, useTakesCards, withChoices } from './parts.js';
import { useGuestText } from './words.js';

export function NextSteps() {
  const t = useGuestText();
  const link = useLink();
  const booking = useBooking();
  const { stage, expiresAt, heldMove, paymentProcessing } = booking;
  const deadline = useDeadline(booking.timeZone);
  return (
    <>
      {paymentProcessing && <Notice>{t('processing')}</Notice>}
      {stage === 'awaiting_approval' && <Notice>{t('requested', { until: deadline(expiresAt!) })}</Notice>}
      {stage === 'expired' && <Notice tone="warn">{t('expired')}</Notice>}
      {stage === 'awaiting_payment' && !paymentProcessing && <Accept />}
      {heldMove && !paymentProcessing && <Unpaid what="move" held={heldMove} />}
      {!stage.startsWith('awaiting') && !paymentProcessing && !heldMove && <Balance />}
      <Renewal />
      {booking.lacksAnswers && booking.canAnswer && !booking.checkout && (
        <Section title={t('answers.lacking')} isUrgent>
          <Link to={link.page('answers')} className="button primary wide">
            {t('answers.give')}
          </Link>
        </Section>
      )}
      <Delivery />
    </>
  );
}

function Accept() {
  const t = useGuestText();
  const format = useFormat();
  const link = useLink();
  const { checkout, isOffer, expiresAt, startsAt, timeZone, quantity, balance, policy } = useBooking();
  const [answers, setAnswers] = useState<Answers>({});
  const due = checkout?.due?.amount ? checkout.due : undefined;
  const until = useDeadline(timeZone)(expiresAt!);
  const accept = useChange(
    () => {
      const body = {
        expectedAmount: due?.amount ?? 0,
        acceptTerms: Boolean(checkout!.terms),
        answers: checkout!.questions && answersTo(checkout!.questions, quantity, answers),
      };
      return unwrap(api.POST('/v1/guest/{token}/checkout', { ...link.plain, body }));
    },
    checkout?.needsApproval ? 'news.requested' : 'news.confirmed',
  );
  const canFinish = useTakesCards() || !due;
  const later = balance && balance.amount - (due?.amount ?? 0);
  return (
    <Section title={t(isOffer ? 'accept.offerTitle' : 'accept.title')} isUrgent>
      <p>{t('accept.until', { until })}</p>
      {checkout && canFinish ? (
        <Form onSubmit={accept.send}>
          {checkout.needsApproval && <p className="soft">{t(due ? 'approval.withCard' : 'approval')}</p>}
          {later ? (
            <p className="soft">
              {t('outcome.later', { amount: format.money({ ...balance, amount: later }) })}
            </p>
          ) : null}
          {policy && balance && (
            <Terms terms={policy} startsAt={startsAt} timeZone={timeZone} currency={balance.currency} />
          )}
          {checkout.questions && (
            <Questions
              questions={withChoices(checkout.questions)}
              quantity={quantity}
              answers={answers}
              onChange={setAnswers}
            />
          )}
          {checkout.terms && <OwnersTerms terms={checkout.terms} />}
          <GuestProblem error={accept.error} />
          <Button type="submit" look="primary" wide busy={accept.busy}>
            {due ? t('accept.pay', { amount: format.money(due) }) : t('accept.free')}
          </Button>
        </Form>
      ) : (
        <p className="soft">{t('accept.elsewhere')}</p>
      )}
    </Section>
  );
}

function Balance() {
  const t = useGuestText();
  const format = useFormat();
  const link = useLink();
  const { balance, canPayBalance, balanceChargedAt, timeZone } = useBooking();
  const deadline = useDeadline(timeZone);
  const pay = useChange(() => {
    const body = { expectedAmount: balance!.amount };
    return unwrap(api.POST('/v1/guest/{token}/pay-balance', { ...link.plain, body }));
  }, 'news.settled');
  const isOnline = useTakesCards() && canPayBalance;
  if (!balance?.amount) return null;
  return (
    <Section title={t('balance.title', { amount: format.money(balance) })} isUrgent={!balanceChargedAt}>
      {balanceChargedAt && <p>{t('balance.charged', { date: deadline(balanceChargedAt) })}</p>}
      {!balanceChargedAt && !isOnline && <p>{t('balance.elsewhere')}</p>}
      <GuestProblem error={pay.error} />
      {isOnline && (
        <Button look="primary" wide busy={pay.busy} onClick={() => pay.send()}>
          {t('balance.pay')}
        </Button>
      )}
    </Section>
  );
}

/** A move or a renewal whose time is held until it is paid for. */
function Unpaid({ what, held }: { what: 'move' | 'renewal'; held: NonNullable<Booking['heldMove']> }) {
  const site = useText();
  const t = useGuestText();
  const format = useFormat();
  const link = useLink();
  const { timeZone } = useBooking();
  const { paymentIntentId, due, expiresAt } = held;
  const until = useDeadline(timeZone)(expiresAt!);
  const drop = useChange(
    () =>
      unwrap(
        api.POST('/v1/guest/{token}/payment/abandon', {
          ...link.plain,
          body: { paymentIntentId: paymentIntentId! },
        }),
      ),
    'news.dropped',
  );
  return (
    <Section title={t(`unpaid.${what}`)} isUrgent>
      <When {...held} timeZone={timeZone} />
      <p>{t('accept.until', { until })}</p>
      <GuestProblem error={drop.error} />
      <div className="guest-buttons">
        {paymentIntentId && due ? (
          <>
            <Button look="primary" onClick={() => goToPay(link.token, paymentIntentId)}>
              {site('pay.amount', { amount: format.money(due) })}
            </Button>
            <Button busy={drop.busy} onClick={() => drop.send()}>
              {t(`unpaid.${what}.drop`)}
            </Button>
          </>
        ) : (
          <Link to={link.page(what === 'move' ? 'move' : 'renew')} className="button primary">
            {t('unpaid.again')}
          </Link>
        )}
      </div>
    </Section>
  );
}

function Renewal() {
  const t = useGuestText();
  const link = useLink();
  const { renewal, renewable, endsAt, timeZone } = useBooking();
  const deadline = useDeadline(timeZone);
  if (renewal?.stage === 'awaiting_payment' && !renewal.paymentProcessing)
    return <Unpaid what="renewal" held={renewal} />;
  if (renewal) {
    return (
      <Section title={t('renewal.title', { stage: renewal.stage })}>
        <When {...renewal} timeZone={timeZone} />
        <p className="soft">{t('renewal.text', { reference: renewal.reference })}</p>
      </Section>
    );
  }
  if (!renewable?.isInvited) return null;
  return (
    <Section title={t('invited.title')} isUrgent>
      <p>{t('invited.text', { until: deadline(endsAt!) })}</p>
      <Link to={link.page('renew')} className="button primary wide">
        {t('renew.title')}
      </Link>
    </Section>
  );
}

function Delivery() {
  const t = useGuestText();
  const format = useFormat();
  const { delivery } = useBooking();
  if (!delivery) return null;
  return (
    <Section title={t('delivery.title')} isUrgent={delivery.url !== null}>
      <p>
        {delivery.url
          ? t('delivery.until', { day: format.day(delivery.expiresOn, 'long') })
          : t('delivery.over')}
      </p>
      {delivery.url && (
        <a className="button primary wide" href={delivery.url} rel="noreferrer">
          {t('delivery.open')}
        </a>
      )}
    </Section>
  );
}
