import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, unwrap } from '../api/client.js';
import { useSite } from '../api/site.js';
import type { Booking } from '../api/types.js';
import { Price } from '../booking/price.js';
import { BookingFacts } from '../booking/summary.js';
import { Tickets } from '../booking/tickets.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Icon, type IconName } from '../ui/icon.js';
import { Empty, Loading } from '../ui/parts.js';
import { Failed, Problem } from '../ui/problems.js';
import { about, aboutLine, cartsInUse, type KnownCart, type ReadCart } from '../visitor/carts.js';
import { forgetDraft, readDraft } from '../visitor/draft.js';

/** A file that needs the cart's token, which a plain link could not send. */
function Download(props: { icon: IconName; label: string; file: string; load: () => Promise<Blob> }) {
  const { icon, label, file, load } = props;
  const { mutate, error, isPending } = useMutation({
    mutationFn: load,
    onSuccess: (blob) =>
      Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: file }).click(),
  });
  return (
    <>
      <Button busy={isPending} onClick={() => mutate()}>
        <Icon name={icon} />
        {label}
      </Button>
      <Problem error={error} />
    </>
  );
}

function LineTickets({ known, line }: { known: KnownCart; line: Booking }) {
  const t = useText();
  const { locale } = useLanguage();
  const { data, error, refetch } = useQuery({
    queryKey: ['tickets', known.token, locale],
    queryFn: () => unwrap(api.GET('/v1/public/cart/tickets', about(known, locale))),
  });
  if (!data) return error ? <Failed error={error} retry={refetch} /> : <Loading heights={[260]} />;
  const tickets = data.items.filter(({ bookingId }) => bookingId === line.id);
  if (!tickets.length) return null;

  return (
    <>
      <Tickets tickets={tickets} />
      <Download
        icon="download"
        label={t('done.tickets')}
        file={`${line.reference}.pdf`}
        load={() =>
          unwrap(
            api.GET('/v1/public/cart/lines/{id}/tickets.pdf', {
              ...aboutLine(known, locale, line.id),
              parseAs: 'blob',
            }),
          )
        }
      />
    </>
  );
}

export function Confirmation({ known, cart }: ReadCart) {
  const t = useText();
  const { locale } = useLanguage();
  const { mail } = useSite();
  const { bookings } = cart;
  const state = cart.state as 'confirmed' | 'requested' | 'processing';
  const isConfirmed = state === 'confirmed';

  useEffect(() => {
    // The draft has served, unless it is for another cart too.
    if (readDraft().sent && !cartsInUse().length) forgetDraft();
  }, []);

  return (
    <div className={`done card divided ${state}`}>
      <Empty icon={isConfirmed ? 'check' : 'clock'} title={t(`done.${state}`)} isPage>
        <p className="soft">
          {!isConfirmed && t(`done.${state}Hint`)}{' '}
          {mail === 'none'
            ? t('done.keep')
            : known.email && t(isConfirmed ? 'done.mailed' : 'done.willMail', { email: known.email })}
        </p>
      </Empty>
      {bookings.map((line) => (
        <section key={line.id} className="stack" aria-label={line.name}>
          <div className="stack tight">
            <div className="apart">
              <h2>{line.name}</h2>
              <span className="soft small">{t('done.reference', { reference: line.reference })}</span>
            </div>
            <BookingFacts booking={line} />
          </div>
          {isConfirmed && line.issuesTickets && <LineTickets known={known} line={line} />}
          <Price
            bill={line}
            more={[
              isConfirmed && line.paid?.amount ? { label: t('price.paid'), money: line.paid } : null,
              isConfirmed && line.balance?.amount
                ? { label: t('price.later'), money: line.balance, isTotal: true }
                : null,
            ]}
          />
        </section>
      ))}
      <div className="actions">
        {isConfirmed && bookings.some(({ startsAt }) => startsAt) && (
          <Download
            icon="calendar"
            label={t('done.calendar')}
            file={`${bookings[0]!.reference}.ics`}
            load={() =>
              unwrap(api.GET('/v1/public/cart/calendar.ics', { ...about(known, locale), parseAs: 'blob' }))
            }
          />
        )}
        <Link to="/book" className="button">
          {t('done.more')}
        </Link>
      </div>
    </div>
  );
}
