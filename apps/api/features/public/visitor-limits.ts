import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { mailboxOf } from '#libs/domain/customer/email.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import { judgeGuesses, type Limit, uncount } from '#libs/guesses/guess-counts.js';
import { Database } from '../../platform/installation/database.js';

/** Each row is what is counted for, the most that it may have, and in what time. */
const limitsOn = (what: string, rows: [of: string, most: number, ms: number][]): Limit[] =>
  rows.map(([of, most, ms]) => ({
    id: hash('sha256', `${what} ${ms} ${of}`, 'base64url'),
    most,
    seconds: ms / SECOND,
  }));

/** One network reaches its own limit for a mailbox before the mailbox's, so alone it cannot lock the real owner out. */
const mailTo = (what: string) => (origin: string, email: string) =>
  limitsOn(what, [
    [`${origin} ${mailboxOf(email)}`, 3, HOUR],
    [`${origin} ${mailboxOf(email)}`, 5, 7 * DAY],
    [mailboxOf(email), 10, DAY],
    [origin, 100, HOUR],
  ]);

/** The limits on what leaves no event to be counted by. `origin` is a visitor's internet address. */
export const LIMITS = {
  unusedCodes: mailTo('code'),
  /** Those for an address that was only typed, and whose mail no payment stands behind. */
  unpaidBookings: mailTo('booking'),
  /** A request or a bank debit is mailed about before any money has come, and none may ever come. */
  checkoutsMailedEarly: (origin: string, email: string) =>
    limitsOn('early', [
      [`${origin} ${mailboxOf(email)}`, 10, 7 * DAY],
      [mailboxOf(email), 30, DAY],
    ]),
  /** A new cart costs nothing, so these are not counted for the cart. */
  wrongPromoCodes: (origin: string) =>
    limitsOn('promo', [
      [origin, 30, MINUTE],
      [origin, 200, HOUR],
    ]),
  /** Each costs calls to Stripe, which rations them, and one that is given up lets a new intent be made. */
  checkoutsRedone: (origin: string, cartId: string) =>
    limitsOn('checkout', [
      [cartId, 20, HOUR],
      [origin, 600, HOUR],
    ]),
  paymentChecks: (origin: string, cartId: string) =>
    limitsOn('refresh', [
      [cartId, 10, MINUTE],
      [cartId, 60, HOUR],
      [origin, 3_000, HOUR],
    ]),
};

/** Counts in the database, so that a limit holds on all nodes together. */
@Injectable()
export class VisitorLimits {
  constructor(private readonly database: Database) {}

  /** Counts one more, unless a limit has been reached. Then it answers with the seconds to wait. */
  async count(limits: Limit[]) {
    return (await judgeGuesses(this.database.reads, [{ limits, isWrong: true }]))[0]!;
  }

  uncount(limits: Limit[]) {
    return uncount(this.database.reads, limits);
  }
}
