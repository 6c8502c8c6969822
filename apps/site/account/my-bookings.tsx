import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { api, unwrap } from '../api/client.js';
import type { Booking } from '../api/types.js';
import { BookingFacts } from '../booking/summary.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Badge, Empty, Title } from '../ui/parts.js';
import { Loaded, Problem } from '../ui/problems.js';
import { customerToken, useMe } from '../visitor/account.js';
import { SignedInAs } from './contact.js';
import SignIn from './sign-in.js';

const STAGES = {
  awaiting_payment: ['warn', 'stage.unpaid'],
  awaiting_approval: ['warn', 'stage.requested'],
  confirmed: ['good', 'stage.confirmed'],
  in_progress: ['good', 'stage.confirmed'],
  needs_review: ['info', 'stage.over'],
  completed: ['info', 'stage.over'],
  closed: ['info', 'stage.over'],
  no_show: ['info', 'stage.missed'],
  expired: ['info', 'stage.expired'],
  cancelled: ['bad', 'stage.cancelled'],
} as const;

function MyBooking({ booking }: { booking: Booking }) {
  const t = useText();
  const [tone, stage] = STAGES[booking.stage];
  const { mutate, error, isPending } = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/v1/public/me/bookings/{id}/link', { params: { path: { id: booking.id } } })),
    onSuccess: ({ url }) => location.assign(url),
  });
  return (
    <li className="card stack">
      <div className="spread">
        <h2>{booking.name}</h2>
        <Badge tone={tone}>{t(stage)}</Badge>
      </div>
      <div className="stack tight">
        <BookingFacts booking={booking} />
      </div>
      <Problem error={error} />
      <div className="apart">
        <span className="soft small">{t('done.reference', { reference: booking.reference })}</span>
        <Button busy={isPending} onClick={() => mutate()}>
          {t('account.open')}
        </Button>
      </div>
    </li>
  );
}

function List({ token }: { token: string }) {
  const t = useText();
  const { locale } = useLanguage();
  const { items } = useSuspenseQuery({
    queryKey: ['my bookings', token, locale],
    queryFn: () => unwrap(api.GET('/v1/public/me/bookings', { params: { query: { locale } } })),
  }).data;
  if (!items.length) {
    return (
      <Empty icon="calendar" title={t('account.none')}>
        <Link to="/book" className="button primary">
          {t('list.browse')}
        </Link>
      </Empty>
    );
  }
  return (
    <ul className="stack">
      {items.map((booking) => (
        <MyBooking key={booking.id} booking={booking} />
      ))}
    </ul>
  );
}

export default function MyBookings() {
  const t = useText();
  const token = customerToken.useValue();
  const me = useMe();
  return (
    <div className="narrow stack">
      <Title>{t('account.title')}</Title>
      {me && <SignedInAs email={me.email} />}
      {token ? (
        <Loaded heights={[160, 160]}>
          <List token={token} />
        </Loaded>
      ) : (
        <div className="card">
          <SignIn why={t('account.why')} />
        </div>
      )}
    </div>
  );
}
