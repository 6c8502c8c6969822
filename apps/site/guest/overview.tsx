import { useQuery } from '@tanstack/react-query';
import { Price } from '../booking/price.js';
import { Tickets } from '../booking/tickets.js';
import { useFormat } from '../language/format.js';
import { Link } from '../routing/link.js';
import { Icon, type IconName } from '../ui/icon.js';
import { Notice } from '../ui/parts.js';
import { whatIsCancelled } from './cancel.js';
import { News } from './change.js';
import { type Booking, bookingQuery, type Step, useBooking, useLink, useTickets } from './link.js';
import { NextSteps } from './next-steps.js';
import { CancellationTerms, Details, Heading, Section } from './parts.js';
import { useGuestText } from './words.js';

const TONES = {
  awaiting_payment: 'warn',
  awaiting_approval: 'warn',
  confirmed: 'good',
  in_progress: 'good',
  needs_review: 'info',
  completed: 'info',
  closed: 'info',
  no_show: 'bad',
  expired: 'bad',
  cancelled: 'bad',
} as const;

const REFRESH_MS = 15_000;

/** A bank, an owner or the clock is about to change it. */
const isInFlux = ({ stage, paymentProcessing, refunding, heldMove, renewal }: Booking) =>
  stage.startsWith('awaiting') || paymentProcessing || refunding?.amount || heldMove || renewal?.expiresAt;

export function Overview({ isTooLate }: { isTooLate: boolean }) {
  const t = useGuestText();
  const link = useLink();
  const booking = useBooking();
  const { stage, isOffer, reference, startsAt } = booking;
  useQuery({
    ...bookingQuery(link),
    refetchOnWindowFocus: 'always',
    refetchInterval: isInFlux(booking) ? REFRESH_MS : false,
  });
  const isCurrent = stage === 'confirmed' || stage === 'in_progress';
  const status = isOffer && stage === 'awaiting_payment' ? t('stage.offer') : t('stage', { stage });
  return (
    <div className={booking.total ? 'stack loose' : 'narrow stack loose'}>
      <Heading of={booking} status={status} tone={TONES[stage]}>
        <p className="soft">
          {t('reference')} <span className="guest-reference">{reference}</span>
        </p>
      </Heading>
      <News />
      {isTooLate && <Notice tone="warn">{t('unavailable')}</Notice>}
      <div className={booking.total ? 'guest-columns' : 'stack'}>
        <div className="stack">
          {!isOffer && <NextSteps />}
          <Section title={t('details')}>
            <Details />
            {startsAt && isCurrent && (
              <div className="row">
                <a className="button" href={link.file('booking.ics')} download>
                  <Icon name="calendar" />
                  {t('calendar')}
                </a>
              </div>
            )}
          </Section>
          {isOffer && <NextSteps />}
          <OwnTickets />
        </div>
        <div className="stack">
          <Bill />
          <Changes />
        </div>
      </div>
    </div>
  );
}

function OwnTickets() {
  const t = useGuestText();
  const link = useLink();
  const tickets = useTickets().filter(({ code }) => code);
  if (!tickets.length) return null;
  return (
    <Section title={t('tickets.title', { count: tickets.length })}>
      <Tickets tickets={tickets} />
      <div className="row">
        <a className="button" href={link.file('tickets.pdf')} download>
          <Icon name="download" />
          {t('tickets.pdf')}
        </a>
      </div>
    </Section>
  );
}

function Changes() {
  const t = useGuestText();
  const format = useFormat();
  const link = useLink();
  const booking = useBooking();
  const { isOffer, refundIfCancelled: refund, whyNotMovable, renewable } = booking;
  const hasTickets = booking.issuesTickets || booking.tickets;
  const row = (step: Step, icon: IconName, label: string, hint?: string) => (
    <li>
      <Link to={link.page(step)}>
        <Icon name={icon} />
        <span>
          <b>{label}</b>
          {hint && <span className="soft small">{hint}</span>}
        </span>
        <Icon name="right" size={18} />
      </Link>
    </li>
  );
  const canRenew = renewable && !renewable.isInvited;
  if (!booking.canCancel && !booking.canMove && !booking.canAnswer && !canRenew) return null;
  return (
    <Section title={t('changes')}>
      <ul className="guest-actions">
        {canRenew && row('renew', 'moon', t('renew.title'))}
        {booking.canMove && row('move', 'calendar', t(booking.checkIn ? 'move.titleStay' : 'move.title'))}
        {booking.canAnswer && !booking.checkout?.questions && row('answers', 'person', t('answers.title'))}
        {booking.canReduce && row('return', 'ticket', t(hasTickets ? 'return.title' : 'return.titlePart'))}
        {booking.canCancel &&
          row(
            'cancel',
            'undo',
            t('cancel.title', { what: whatIsCancelled(booking) }),
            refund?.amount ? t('cancel.hint', { amount: format.money(refund) }) : undefined,
          )}
      </ul>
      {!isOffer && (whyNotMovable === 'too_late_to_change' || whyNotMovable === 'approval_required') && (
        <p className="soft small">{t(`problem.${whyNotMovable}`)}</p>
      )}
    </Section>
  );
}

function Bill() {
  const t = useGuestText();
  const booking = useBooking();
  const { total, paid, refunding, refunded, balance, stage } = booking;
  if (!total) return null;
  const isOwed = !stage.startsWith('awaiting');
  const rows = [
    { label: t('money.paid'), money: paid! },
    { label: t('money.refunding'), money: refunding! },
    { label: t('money.refunded'), money: refunded! },
    ...(isOwed ? [{ label: t('money.balance'), money: balance!, isTotal: true }] : []),
  ];
  return (
    <Section title={t('money.title')}>
      <Price bill={booking} more={rows.filter(({ money }) => money.amount)} />
      {booking.canCancel && !booking.checkout && <CancellationTerms startsAt={booking.startsAt} />}
    </Section>
  );
}
