/** What a failure to send means, and whether trying again can help. */

/** The fields of nodemailer's errors. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
  readonly originalCode?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
  readonly rejected?: string[];
}

/** Holds none of a server's own words, because they often repeat the address, and may quote the message. */
export class MailError extends Error {
  constructor(
    message: string,
    /** The recipient's address is at fault. Anything else, such as a password or a quota, can be put right. */
    readonly final = false,
  ) {
    super(message);
  }
}

/** RFC 3463's codes for a mailbox or domain that is unknown, malformed, moved, disabled or takes no mail. */
const BAD_RECIPIENT = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1', '5.6.7'];

/** For servers that give no such code, or only a general one. */
const BAD_RECIPIENT_WORDS =
  /(unknown|invalid|no such|no) (user|recipient|mailbox)|(user|recipient|mailbox|address) (is )?(unknown|unavailable|not found|disabled|does not exist)|unrouteable address/i;

/** Many servers report a fault of the sender only once they are given a recipient, under the same codes. */
const OUR_FAULTS: [words: RegExp, cause: string][] = [
  [/\bsender\b|5\.1\.[78]\b/i, 'It does not accept the sender. Check MAIL_FROM.'],
  [/relay(?! recipient)/i, 'It does not relay mail for us. Check the login in SMTP_URL.'],
  [/^53[045]|authenticat/i, 'It wants a valid login. Check SMTP_URL.'],
  [/5\.4\.5\b|sending (quota|limit)|rate limit/i, 'A sending quota is used up.'],
];

export function mailErrorOf(failure: Failure): MailError {
  const { code, command, responseCode, response = '', rejected } = failure;
  if (command === 'API' && rejected?.length) return new MailError('The address is not a valid one.', true);
  if (!responseCode) return new MailError(whyNoConnection(failure));
  if (command === 'STARTTLS')
    return new MailError(
      'The mail server offers no TLS, so nothing was sent to it. Use smtps:// in SMTP_URL, or add ?requireTLS=false to send in the clear.',
    );

  const words = response.replace(/\S*@\S*/g, '');
  const status = /^\d{3}[ -]#?([45]\.\d{1,3}\.\d{1,3})\b/.exec(words)?.[1];
  const answered = `The mail server answered ${responseCode}${status ? ` ${status}` : ''} (${code}).`;
  const ours = OUR_FAULTS.find(([pattern]) => pattern.test(words));
  if (ours) return new MailError(`${answered} ${ours[1]}`);

  // An answer to the content may quote it, so only its code counts.
  const isBadRecipient =
    (status && BAD_RECIPIENT.includes(status)) || (command === 'RCPT TO' && BAD_RECIPIENT_WORDS.test(words));
  return isBadRecipient && responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA')
    ? new MailError(`${answered} The recipient's address takes no mail.`, true)
    : new MailError(answered);
}

/** These words are Node's own, and name no recipient. */
function whyNoConnection({ message, code, originalCode = code }: Failure) {
  if (/certificate/i.test(message))
    return `The mail server's certificate was refused: ${message} (${originalCode}). NODE_EXTRA_CA_CERTS adds an authority of your own.`;
  if (originalCode === 'ERR_SSL_WRONG_VERSION_NUMBER')
    return 'That port of the mail server does not begin with TLS. Use smtp:// in SMTP_URL, or port 465.';
  return `The connection to the mail server failed (${originalCode}).`;
}
