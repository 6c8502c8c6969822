/** What an offering asks of those who book it. */
import { z } from 'zod';
import { firstRepeated, nameText } from '../values.js';

export const MAX_QUESTIONS = 20;

/** Each booking keeps a copy of its questions, so their labels and choices are limited as a whole. */
const MAX_WORDING = 5_000;

const QuestionType = z.enum(['text', 'choice', 'number', 'date', 'consent']);
const Per = z.enum(['booking', 'ticket']);

const GivenQuestion = z
  .strictObject({
    id: z
      .string()
      .regex(/^[a-zA-Z][\w-]{0,63}$/, 'Use 1 to 64 letters, digits, "-" or "_", a letter first')
      .refine((id) => !(id in {}), 'Every JavaScript object has this name, so choose another'),
    label: nameText(500).describe('The wording that the customer sees.'),
    type: QuestionType,
    choices: z.array(nameText(100)).min(1).max(30).optional().describe('For the type `choice`.'),
    required: z
      .boolean()
      .optional()
      .describe('It must be answered before checkout. A consent must be given.'),
    per: Per.optional().describe('`ticket`: asked once for each of the quantity. Absent: `booking`.'),
    nameOnTicket: z
      .boolean()
      .optional()
      .describe("The answer is the attendee's name, which the ticket and the door show."),
  })
  .refine(({ nameOnTicket, type, per }) => !nameOnTicket || (type === 'text' && per === 'ticket'), {
    path: ['nameOnTicket'],
    error: 'Needs a text that is asked for each ticket',
  })
  .superRefine(({ type, choices }, context) => {
    const refuse = (message: string) => context.addIssue({ code: 'custom', path: ['choices'], message });
    if (type === 'choice' && !choices) refuse('List what can be chosen');
    if (type !== 'choice' && choices) refuse('Only a question of the type choice has them');
    if (choices && firstRepeated(choices)) refuse(`"${firstRepeated(choices)}" is listed twice`);
  });

export const Questions = z
  .array(GivenQuestion)
  .max(MAX_QUESTIONS)
  .refine(
    (all) => all.filter(({ nameOnTicket }) => nameOnTicket).length < 2,
    'Only one can be the name on the ticket',
  )
  .refine(
    (questions) =>
      questions.flatMap(({ label, choices = [] }) => [label, ...choices]).join('').length <= MAX_WORDING,
    `Labels and choices may have at most ${MAX_WORDING} characters together`,
  )
  .superRefine((questions, context) => {
    const ids = questions.map(({ id }) => id);
    const path = [ids.lastIndexOf(firstRepeated(ids)!), 'id'];
    if (firstRepeated(ids))
      context.addIssue({ code: 'custom', path, message: 'Another question has this id' });
  });

export const StoredQuestion = z.object({
  id: z.string(),
  label: z.string(),
  type: QuestionType,
  choices: z.array(z.string()).optional(),
  required: z.boolean().optional(),
  per: Per.optional(),
  nameOnTicket: z.boolean().optional(),
});
export type Question = z.output<typeof StoredQuestion>;
