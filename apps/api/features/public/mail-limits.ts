import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { mailboxOf } from '#libs/domain/customer/email.js';
import { DAY, HOUR, SECOND } from '#libs/domain/time.js';
import { judgeGuesses, type Limit, uncount } from '#libs/guesses/guess-counts.js';
import { Database } from '../../platform/installation/database.js';

/** Mail that a visitor can cause to an address that may not be theirs. */
type Cause = 'code' | 'booking';

/**
 * One network reaches its own limit for a mailbox long before the mailbox's, so it cannot use up what the mailbox's
 * real owner needs.
 */
function limitsOf(cause: Cause, origin: string, email: string): Limit[] {
  const mailbox = mailboxOf(email);
  const limit = (of: string, most: number, ms: number) => ({
    id: hash('sha256', `${cause} ${ms} ${of}`, 'base64url'),
    most,
    seconds: ms / SECOND,
  });
  return [
    limit(`${origin} ${mailbox}`, 3, HOUR),
    limit(`${origin} ${mailbox}`, 5, 7 * DAY),
    limit(mailbox, 10, DAY),
    limit(origin, 100, HOUR),
  ];
}

/** Keeps the site from being made to mail a stranger again and again, on all nodes together. */
@Injectable()
export class MailLimits {
  constructor(private readonly database: Database) {}

  /** Counts one more, unless a limit has been reached. Then it answers with the seconds to wait. */
  async count(cause: Cause, origin: string, email: string) {
    const guess = { limits: limitsOf(cause, origin, email), isWrong: true };
    return (await judgeGuesses(this.database.reads, [guess]))[0]!;
  }

  /** A code that was used was wanted, and one that could not be sent bothered nobody. */
  uncountCode(origin: string, email: string) {
    return uncount(this.database.reads, limitsOf('code', origin, email));
  }
}
