/** What several of the guest's pages show. */
import type { ReactNode } from 'react';
import type { Schemas } from '../../../libs/client/index.js';
import { useSite } from '../api/site.js';
import { BookingFacts } from '../booking/summary.js';
import { useCancellation } from '../booking/terms.js';
import { useFormat } from '../language/format.js';
import { useZone } from '../language/zone.js';
import { ROOT } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Check } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { Badge, Fact, Title } from '../ui/parts.js';
import { type Booking, useBooking, useLink } from './link.js';
import { useGuestText } from './words.js';

interface HeadingProps {
  of: Pick<Booking, 'name' | 'picture'>;
  status: string;
  tone: Parameters<typeof Badge>[0]['tone'];
  children?: ReactNode;
}

export const Heading = ({ of: { name, picture }, status, tone, children }: HeadingProps) => (
  <header className="guest-heading">
    <div className="stack tight">
      <Badge tone={tone}>{status}</Badge>
      <Title>{name}</Title>
      {children}
    </div>
    {picture && <img src={`${ROOT}/v1/pictures/${picture.id}`} alt={picture.alt ?? ''} />}
  </header>
);

export function Section({
  title,
  isUrgent,
  children,
}: {
  title: string;
  isUrgent?: boolean;
  children: ReactNode;
}) {
  return (
    <section className={isUrgent ? 'card stack guest-urgent' : 'card stack'}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Details() {
  const format = useFormat();
  const booking = useBooking();
  const { name, place, addOns } = booking;
  return (
    <div className="guest-facts">
      <BookingFacts booking={booking} />
      {place && place !== name && <Fact icon="pin">{place}</Fact>}
      {addOns.length > 0 && (
        <Fact icon="bag">{format.list(addOns.map((each) => `${each.quantity} × ${each.name}`))}</Fact>
      )}
    </div>
  );
}

/** A page on which the guest does one thing, with the way back. */
export function StepPage({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  const t = useGuestText();
  const { name } = useBooking();
  return (
    <div className={aside ? 'stack loose' : 'narrow stack loose'}>
      <header className="stack tight">
        <Link to={useLink().page()} className="back">
          <Icon name="left" size={18} />
          {t('back')}
        </Link>
        <Title>{title}</Title>
        <p className="soft">{name}</p>
      </header>
      <div className={aside ? 'guest-columns' : undefined}>
        <div className="stack">{children}</div>
        {aside && <div className="stack guest-sticky">{aside}</div>}
      </div>
    </div>
  );
}

/** What cancelling the booking gives back, if it starts then. */
export function CancellationTerms({ startsAt }: Pick<Booking, 'startsAt'>) {
  const { policy, timeZone, total } = useBooking();
  const sentences = useCancellation({ terms: policy ?? {}, startsAt, timeZone, currency: total?.currency });
  return policy && total && <Fact icon="undo">{sentences.join(' ')}</Fact>;
}

export const useDeadline = (timeZone: string) => useZone(timeZone).deadline;

/** The owner's terms. A form that holds this is not sent until they are accepted. */
export function OwnersTerms({ terms }: { terms: string }) {
  const t = useGuestText();
  return (
    <>
      <p className="guest-terms prose small">
        {/^https?:\/\/\S+$/.test(terms) ? (
          <a href={terms} target="_blank" rel="noreferrer">
            {terms}
          </a>
        ) : (
          terms
        )}
      </p>
      <Check key={terms} required onChange={() => {}}>
        {t('terms.accept')}
      </Check>
    </>
  );
}

export const withChoices = (questions: Schemas['GuestQuestion'][] = []) =>
  questions.map(({ choices, choiceLabels, ...question }) => ({
    ...question,
    choices: choices?.map((value, index) => ({ value, label: choiceLabels?.[index] ?? value })),
  }));

export const useTakesCards = () => useSite().payments.kind !== 'none';
