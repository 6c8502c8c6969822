import { Button, Stack, Text } from '@mantine/core';
import { api, at } from '../api/client.js';
import type { Booking, Question } from '../api/types.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { EditForm } from '../ui/edit-form.js';
import { Panel } from '../ui/page.js';
import { formatDate } from '../ui/time.js';
import { type Answered, AnswerFields, answersFor, labelsOf } from './answer-fields.js';

function inWords({ type }: Question, value: string | number | boolean) {
  if (type === 'consent') return value ? 'Yes' : 'No';
  return type === 'date' ? formatDate(String(value), 'dated') : value;
}

export function Answers({ booking, canChange }: { booking: Booking; canChange: boolean }) {
  const { questions, answers = {}, unanswered, effectiveStatus } = booking;
  if (!questions) return null;
  const isLive = effectiveStatus !== 'cancelled' && effectiveStatus !== 'expired';
  return (
    <Panel
      title="Answers"
      actions={
        canChange &&
        isLive && (
          <Button variant="default" size="xs" onClick={() => openAnswers(booking)}>
            Edit answers
          </Button>
        )
      }
    >
      <Stack component="dl" gap="xs" m={0} style={{ overflowWrap: 'anywhere' }}>
        {questions.flatMap((question) =>
          labelsOf(question, booking).map((label, index) => {
            const value = [answers[question.id]].flat()[index] ?? null;
            const missing =
              isLive && unanswered?.includes(question.id) ? 'Still to be answered' : 'No answer';
            return (
              <div key={`${question.id} ${index}`}>
                <Text component="dt" c="dimmed" size="xs">
                  {label}
                </Text>
                <Text
                  component="dd"
                  fs={value === null ? 'italic' : undefined}
                  style={{ whiteSpace: 'pre-line' }}
                >
                  {value === null ? missing : inWords(question, value)}
                </Text>
              </div>
            );
          }),
        )}
      </Stack>
    </Panel>
  );
}

const openAnswers = (booking: Booking) =>
  openDialog({
    title: `Answers: ${booking.reference}`,
    children: (
      <EditForm
        label="Save"
        done="The answers were saved"
        read={() => api.GET('/v1/bookings/{id}', at(booking.id))}
        bodyOf={({ answers = {} }): Answered => ({ answers })}
        write={(draft, api, headers) =>
          api.PATCH('/v1/bookings/{id}/answers', {
            ...at(booking.id),
            headers,
            body: { answers: answersFor(booking, draft)! },
          })
        }
        onCancel={closeDialog}
        onDone={closeDialog}
      >
        <AnswerFields asked={booking} />
      </EditForm>
    ),
  });
