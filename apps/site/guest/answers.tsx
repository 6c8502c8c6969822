import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { Questions } from '../booking/questions.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { GuestProblem, useChange } from './change.js';
import { useBooking, useLink } from './link.js';
import { StepPage, withChoices } from './parts.js';
import { useGuestText } from './words.js';

export function AnswersStep() {
  const t = useGuestText();
  const link = useLink();
  const { quantity, tickets } = useBooking();
  const { data } = useSuspenseQuery({
    queryKey: link.key('answers'),
    queryFn: () => unwrap(api.GET('/v1/guest/{token}/answers', link.worded)),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [answers, setAnswers] = useState(data.answers);
  const [before] = useState(data.answers);
  const save = useChange(() => {
    // What staff have corrected meanwhile stays, unless the guest has changed that very answer.
    const changed = Object.entries(answers).filter(
      ([id, value]) => JSON.stringify(value) !== JSON.stringify(before[id]),
    );
    return unwrap(
      api.PATCH('/v1/guest/{token}/answers', {
        ...link.plain,
        body: { answers: Object.fromEntries(changed) },
      }),
    );
  }, 'news.answered');
  return (
    <StepPage title={t('answers.title')}>
      <div className="card">
        <Form onSubmit={save.send}>
          <Questions
            questions={withChoices(data.questions)}
            quantity={quantity}
            ticketNames={tickets?.flatMap((each) => Array<string>(each.quantity).fill(each.name))}
            answers={answers}
            onChange={setAnswers}
          />
          <GuestProblem error={save.error} />
          <Button type="submit" look="primary" wide busy={save.busy}>
            {t('answers.save')}
          </Button>
        </Form>
      </div>
    </StepPage>
  );
}
