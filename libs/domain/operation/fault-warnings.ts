import { SECOND } from '../time.js';
import { type Warning, warningOf } from './warnings.js';

const TOO_FAR_BEHIND_MS = 30 * SECOND;

interface Backlog {
  readonly retrying: number;
  readonly givenUp: number;
}

export interface EndpointBacklog extends Backlog {
  readonly endpointId: string;
  readonly host: string;
  readonly disabled: boolean;
}

export interface Faults {
  readonly writesFailing: boolean;
  readonly readModelsMissing: boolean;
  readonly stuck: readonly { follower: string; position: string; type: string }[];
  /** The age of the oldest event that some follower of the log has yet to handle. */
  readonly lagMs: number;
  /** The read models that cannot be read yet. */
  readonly rebuilding: readonly string[];
  readonly failing: readonly string[];
  /** What was given up counts for a week. */
  readonly mail: Backlog & { error: string | null };
  readonly jobs: readonly (Backlog & { reaction: string })[];
  readonly webhooks: readonly EndpointBacklog[];
}

const fault = warningOf('fault');

const READ_THE_LOG = "The service's log gives the cause.";

const some = (count: number, noun: string) => `${count} ${noun}${count === 1 ? ' has' : 's have'}`;

export function faultWarnings({
  writesFailing,
  readModelsMissing,
  stuck,
  lagMs,
  rebuilding,
  failing,
  mail,
  jobs,
  webhooks,
}: Faults): Warning[] {
  return [
    writesFailing &&
      fault(
        'writes_failing',
        'The latest change could not be saved. While that lasts, nothing can be booked.',
        `Check the database, and that its disk has room. ${READ_THE_LOG}`,
      ),
    readModelsMissing &&
      fault(
        'read_models_missing',
        'Tables of the read models are missing, so lists fail. Nothing is lost: the log has all that they held.',
        'Run `holdfast projections rebuild`.',
      ),
    ...stuck.map(({ follower, position, type }) =>
      fault(
        'stuck_event',
        `The ${follower} have stopped at the event at position ${position} (${type}).`,
        READ_THE_LOG,
      ),
    ),
    lagMs > TOO_FAR_BEHIND_MS &&
      fault(
        'falling_behind',
        `Lists, mail or webhooks are ${Math.round(lagMs / SECOND)} seconds behind.`,
        'Check that a node with the role "worker" or "all" is running.',
      ),
    rebuilding.length > 0 &&
      fault(
        'rebuilding',
        `Some lists and reports are unavailable while these are rebuilt: ${rebuilding.join(', ')}. Sales go on.`,
        'Wait. A node with the role "worker" or "all" does this by itself, and `holdfast projections status` shows how far it is.',
      ),
    failing.length > 0 &&
      fault('background_failing', `Background work is failing: ${failing.join(', ')}.`, READ_THE_LOG),
    ...mailWarnings(mail),
    ...jobs.filter(({ reaction }) => reaction !== 'mail').flatMap(jobWarnings),
    ...webhooks.flatMap(webhookWarnings),
  ].filter((warning) => warning !== false);
}

const mailWarnings = ({ retrying, givenUp, error }: Faults['mail']) => [
  retrying > 0 &&
    fault(
      'mail_retrying',
      `Mail is not going out: ${error}`,
      'Check the mail server, SMTP_URL and MAIL_FROM. The messages will be tried again.',
      { count: retrying },
    ),
  givenUp > 0 &&
    fault(
      'mail_given_up',
      `${some(givenUp, 'message')} failed for good in the past week.`,
      'Each gives its cause under Messages. Correct the address, and send it again.',
      { count: givenUp },
    ),
];

const jobWarnings = ({ reaction, retrying, givenUp }: Faults['jobs'][number]) => [
  retrying > 0 &&
    fault(
      'jobs_retrying',
      `${some(retrying, `"${reaction}" job`)} failed, and will be tried again.`,
      READ_THE_LOG,
      {
        count: retrying,
      },
    ),
  givenUp > 0 &&
    fault(
      'jobs_given_up',
      `${some(givenUp, `"${reaction}" job`)} been given up.`,
      `Look for payments that need attention. ${READ_THE_LOG}`,
      { count: givenUp },
    ),
];

function webhookWarnings({ endpointId, host, disabled, retrying, givenUp }: EndpointBacklog) {
  const resume = 'Mend the receiver and then resume it under Webhooks, or remove it there.';
  if (disabled) {
    const message = `${host} answered that it wants no more webhooks (410), so none are sent to it.`;
    return [fault('webhook_disabled', message, resume, { endpointId })];
  }
  return [
    retrying > 0 &&
      fault(
        'webhooks_retrying',
        `${some(retrying, 'webhook')} failed to reach ${host}, and will be tried again.`,
        "The endpoint's deliveries, under Webhooks, give the cause.",
        { endpointId, count: retrying },
      ),
    givenUp > 0 &&
      fault(
        'webhooks_given_up',
        `${some(givenUp, 'webhook')} been given up without reaching ${host}.`,
        resume,
        {
          endpointId,
          count: givenUp,
        },
      ),
  ];
}
