import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useZone } from '../language/zone.js';
import { Picker } from '../pickers/picker.js';
import { type Chosen, isComplete, type Source } from '../pickers/source.js';
import { Fact } from '../ui/parts.js';
import { When } from '../ui/when.js';
import { useChange } from './change.js';
import { type Booking, useBooking, useLink } from './link.js';
import { type Expected, Outcome } from './outcome.js';
import { CancellationTerms, StepPage } from './parts.js';
import { useGuestText } from './words.js';

/** On a grid and in a slot, the booking keeps the length that it has. */
function whenOf({ timing }: Booking, { startsAt, endsAt, checkIn, checkOut }: Chosen) {
  if (timing!.type === 'nights') return { checkIn, checkOut };
  return timing!.type === 'range' ? { startsAt, endsAt } : { startsAt };
}

/** A guest learns only whether their party fits, so the picker is to name no number. */
const withRoom = <Time extends { fits: boolean }>(time: Time) => ({
  ...time,
  available: time.fits ? Infinity : 0,
});

export function MoveStep() {
  const t = useGuestText();
  const link = useLink();
  const booking = useBooking();
  const { timeZone, startsAt, endsAt, checkIn, checkOut } = booking;
  const zone = useZone(timeZone);
  const [chosen, setChosen] = useState<Chosen>(
    booking.timing!.type === 'nights' ? { checkIn, checkOut } : { startsAt: startsAt!, endsAt: endsAt! },
  );
  const when = whenOf(booking, chosen);
  const isCurrent = Object.entries(when).every(([name, value]) => booking[name as keyof Chosen] === value);
  const move = useChange(
    (expected: Expected) =>
      unwrap(api.POST('/v1/guest/{token}/move', { ...link.plain, body: { ...when, expected } })),
    'news.moved',
  );
  const { path } = link.plain.params;
  const source: Source = {
    key: link.key(),
    slots: async (query) =>
      (await unwrap(api.GET('/v1/guest/{token}/slots', { params: { path, query } }))).slots.map(withRoom),
    nights: async (query) =>
      (await unwrap(api.GET('/v1/guest/{token}/nights', { params: { path, query } }))).nights.map(withRoom),
  };
  return (
    <StepPage
      title={t(checkIn ? 'move.titleStay' : 'move.title')}
      aside={
        <Outcome
          title={t('move.new')}
          choice={isComplete(chosen) && !isCurrent ? when : undefined}
          prompt={t('move.prompt')}
          preview={() => unwrap(api.POST('/v1/guest/{token}/move/preview', { ...link.worded, body: when }))}
          change={move}
          action={t('move.confirm')}
          above={(moved) => (
            <div className="guest-facts">
              <When {...moved} timeZone={timeZone} />
              {moved.place !== booking.place && <Fact icon="pin">{moved.place}</Fact>}
            </div>
          )}
          below={(moved) => (
            <>
              {booking.feeIfCancelled?.amount ? (
                <Fact icon="undo">{t('move.feeStays')}</Fact>
              ) : (
                <CancellationTerms startsAt={moved.startsAt} />
              )}
              {Boolean(moved.due?.amount) && <p className="soft small">{t('move.stands')}</p>}
            </>
          )}
        />
      }
    >
      <div className="card stack loose">
        <Fact icon="clock">{t('move.current', { when: zone.span(startsAt!, endsAt!) })}</Fact>
        <Picker
          timing={booking.timing!}
          timeZone={timeZone}
          source={source}
          opensOn={startsAt}
          value={chosen}
          onChange={(value) => (move.reset(), setChosen(value))}
        />
      </div>
    </StepPage>
  );
}
