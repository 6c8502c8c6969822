import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { type Answers, answersTo, Questions } from '../booking/questions.js';
import { Terms } from '../booking/terms.js';
import { addDays, DAY, daysBetween, HOUR, MINUTE } from '../language/days.js';
import { Field, Stepper } from '../ui/fields.js';
import { Fact } from '../ui/parts.js';
import { When } from '../ui/when.js';
import { useChange } from './change.js';
import { type Booking, useBooking, useLink } from './link.js';
import { type Expected, Outcome } from './outcome.js';
import { OwnersTerms, Section, StepPage, useDeadline, withChoices } from './parts.js';
import { useGuestText } from './words.js';

const MAX_COUNT = 366;

/** The unit in which the renewal's length is chosen, its limits, and the length of the present stay. */
function lengthsFor({ timing, startsAt, endsAt }: Booking) {
  const { type, minNights = 1, maxNights = MAX_COUNT, minMinutes = 1, maxMinutes = Infinity } = timing!;
  const length = Date.parse(endsAt!) - Date.parse(startsAt!);
  if (type === 'nights')
    return { unit: 'nights', ms: DAY, min: minNights, max: maxNights, same: length / DAY } as const;
  if (type !== 'range') return undefined;
  const [unit, ms] =
    length >= DAY
      ? (['days', DAY] as const)
      : length >= HOUR
        ? (['hours', HOUR] as const)
        : (['minutes', MINUTE] as const);
  const [min, max] = [Math.ceil((minMinutes * MINUTE) / ms), Math.floor((maxMinutes * MINUTE) / ms)];
  return { unit, ms, min, max: Math.min(max, MAX_COUNT), same: length / ms };
}

export function RenewStep() {
  const t = useGuestText();
  const link = useLink();
  const booking = useBooking();
  const { timeZone, quantity } = booking;
  const deadline = useDeadline(timeZone);
  const { checkIn, startsAt, questions, terms, needsApproval, policy } = booking.renewable!;
  const lengths = lengthsFor(booking);
  const [count, setCount] = useState(
    lengths ? Math.max(lengths.min, Math.min(lengths.max, Math.round(lengths.same))) : 1,
  );
  const [typedDay, setTypedDay] = useState<string>();
  const [answers, setAnswers] = useState<Answers>({});

  const checkOut = checkIn && addDays(checkIn, count);
  const endsAt = startsAt && lengths && new Date(Date.parse(startsAt) + count * lengths.ms).toISOString();
  const until = { checkOut, endsAt };
  const renew = useChange(
    (expected: Expected) => {
      const body = {
        ...until,
        expected,
        acceptTerms: Boolean(terms),
        answers: questions && answersTo(questions, quantity, answers),
      };
      return unwrap(api.POST('/v1/guest/{token}/renew', { ...link.plain, body }));
    },
    needsApproval ? 'news.requested' : 'news.renewed',
  );

  function typeDay(day: string) {
    const nights = daysBetween(checkIn!, day);
    const fits = nights >= lengths!.min && nights <= lengths!.max;
    setTypedDay(fits ? undefined : day);
    if (fits) setCount(nights);
  }

  return (
    <StepPage
      title={t('renew.title')}
      aside={
        <Outcome
          title={t('renew.new')}
          choice={typedDay === undefined ? until : undefined}
          prompt={t('renew.prompt', { min: lengths?.min ?? 1, max: lengths?.max ?? 1 })}
          preview={() => unwrap(api.POST('/v1/guest/{token}/renew/preview', { ...link.worded, body: until }))}
          change={renew}
          action={t(needsApproval ? 'renew.ask' : 'renew.confirm')}
          isNew
          above={(renewal) => <When {...renewal} timeZone={timeZone} />}
          below={({ startsAt, total, due }) => (
            <>
              {total && (
                <Terms terms={policy} startsAt={startsAt} timeZone={timeZone} currency={total.currency} />
              )}
              {needsApproval && (
                <p className="soft small">{t(due?.amount ? 'approval.withCard' : 'approval')}</p>
              )}
              {questions && (
                <Questions
                  questions={withChoices(questions)}
                  quantity={quantity}
                  answers={answers}
                  onChange={setAnswers}
                />
              )}
              {terms && <OwnersTerms terms={terms} />}
            </>
          )}
        />
      }
    >
      <Section title={t('renew.length')}>
        <Fact icon="clock">{t('renew.ends', { when: deadline(booking.endsAt!) })}</Fact>
        {lengths && (
          <Stepper
            label={t(`renew.${lengths.unit}`)}
            value={count}
            min={lengths.min}
            max={lengths.max}
            onChange={(value) => (setCount(value), setTypedDay(undefined))}
          />
        )}
        {checkIn && (
          <Field
            label={t('renew.checkOut')}
            type="date"
            min={addDays(checkIn, lengths!.min)}
            value={typedDay ?? checkOut}
            onChange={typeDay}
          />
        )}
      </Section>
    </StepPage>
  );
}
