import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { useText } from '../language/text.js';
import { Check, Stepper } from '../ui/fields.js';
import { useChange } from './change.js';
import { useBooking, useLink, useTickets } from './link.js';
import { type Expected, Outcome } from './outcome.js';
import { Section, StepPage } from './parts.js';
import { useGuestText } from './words.js';

/** A request names the tickets that go or the numbers that stay, and never "one fewer", so a repeat returns no more. */
export function ReturnStep() {
  const t = useGuestText();
  const site = useText();
  const link = useLink();
  const booking = useBooking();
  const issued = useTickets();
  const [ticked, setTicked] = useState<string[]>([]);
  const [kept, setKept] = useState(new Map<string, number>());
  const [people, setPeople] = useState(booking.guests);

  const returnTickets = issued.flatMap(({ id, checkedInAt }) =>
    ticked.includes(id) && !checkedInAt ? id : [],
  );
  const kinds = (
    booking.tickets ?? [{ type: '', name: t('return.quantity'), quantity: booking.quantity }]
  ).map((kind) => ({ ...kind, stays: Math.min(kind.quantity, kept.get(kind.type) ?? Infinity) }));
  const left = kinds.reduce((sum, { stays }) => sum + stays, 0) - returnTickets.length;
  const guests = booking.guests && Math.max(left, Math.min(booking.guests, people ?? Infinity));
  const tickets = kinds.map(({ type, stays }) => ({ type, quantity: stays }));
  const body = {
    guests,
    ...(issued.length ? { returnTickets } : booking.tickets ? { tickets } : { quantity: left }),
  };
  const count = booking.quantity - left;

  const reduce = useChange(
    (expected: Expected) =>
      unwrap(api.POST('/v1/guest/{token}/reduce', { ...link.plain, body: { ...body, expected } })),
    'news.reduced',
  );
  const hasTickets = issued.length || booking.tickets;
  return (
    <StepPage
      title={t(hasTickets ? 'return.title' : 'return.titlePart')}
      aside={
        <Outcome
          title={t('return.after')}
          choice={count && left ? body : undefined}
          prompt={t(left ? 'return.prompt' : 'return.all')}
          preview={() => unwrap(api.POST('/v1/guest/{token}/reduce/preview', { ...link.worded, body }))}
          change={reduce}
          action={t(hasTickets ? 'return.confirm' : 'return.confirmPart', { count })}
          below={() => <p className="soft small">{t(issued.length ? 'return.void' : 'return.final')}</p>}
        />
      }
    >
      <Section title={t(issued.length ? 'return.which' : 'return.keep')}>
        {issued.length
          ? issued.map(({ id, type, attendee, checkedInAt }, index) => (
              <Check
                key={id}
                tile
                checked={returnTickets.includes(id)}
                disabled={checkedInAt !== null}
                onChange={(isOn) => setTicked(isOn ? [...ticked, id] : ticked.filter((each) => each !== id))}
              >
                <b>{site('ticket.number', { number: index + 1 })}</b>
                {[type, attendee, checkedInAt && site('ticket.used')].map((part) => part && ` · ${part}`)}
              </Check>
            ))
          : kinds.map(({ type, name, quantity, stays }) => (
              <Stepper
                key={type}
                label={name}
                hint={t('return.booked', { quantity })}
                value={stays}
                min={left > 1 ? 0 : stays}
                max={quantity}
                onChange={(value) => setKept(new Map(kept).set(type, value))}
              />
            ))}
        {guests && count > 0 && (
          <Stepper
            label={t('return.guests')}
            value={guests}
            min={Math.max(1, left)}
            max={booking.guests!}
            onChange={setPeople}
          />
        )}
      </Section>
    </StepPage>
  );
}
