/** What is wrong or not set up. The status route, the dashboard and the start-up banner all show this one list. */
import { z } from 'zod';

export const Warning = z.object({
  code: z.enum([
    'trial_copy',
    'writes_failing',
    'read_models_missing',
    'stuck_event',
    'falling_behind',
    'rebuilding',
    'background_failing',
    'mail_retrying',
    'mail_given_up',
    'jobs_retrying',
    'jobs_given_up',
    'webhook_disabled',
    'webhooks_retrying',
    'webhooks_given_up',
    'no_staff_address',
    'no_mail_server',
    'no_mail_sender',
    'no_public_url',
    'no_stripe',
    'stripe_test_mode',
    'no_publishable_key',
    'owner_without_resources',
  ]),
  kind: z.enum(['fault', 'setup']),
  message: z.string().describe('What is wrong, and what follows from it.'),
  remedy: z.string().describe('What to do about it.'),
  endpointId: z.string().optional(),
  ownerId: z.string().optional(),
  count: z.int().optional(),
});
export type Warning = z.output<typeof Warning>;

export const warningOf =
  (kind: Warning['kind']) =>
  (code: Warning['code'], message: string, remedy: string, facts: Partial<Warning> = {}): Warning => ({
    code,
    kind,
    message,
    remedy,
    ...facts,
  });
