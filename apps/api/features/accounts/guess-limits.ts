import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { judgeGuesses, type Limit, uncount } from '#libs/guesses/guess-counts.js';
import { TooMany } from '../../platform/http/problems.js';
import { Database } from '../../platform/installation/database.js';

const MAX_WAITING = 50;

const limit = (most: number, minutes: number, ...about: string[]): Limit => ({
  id: `staff ${hash('sha256', about.join(' ').toLowerCase(), 'base64url')}`,
  most,
  seconds: minutes * 60,
});

/** They count by the address that was typed, so they are the same whether or not it has an account. */
export const LIMITS = {
  /** One visitor cannot use up what the address is allowed, and strangers elsewhere cannot use up the staff's part. */
  newBrowser: (email: string, visitor: string, isStaffNetwork: boolean) => [
    limit(10, 15, 'address at visitor', email, visitor),
    limit(50, 15, 'visitor', visitor),
    limit(50, 60, isStaffNetwork ? 'address at staff networks' : 'address', email),
  ],
  /** It shares no count with anyone, so strangers cannot lock it out. A new password starts it afresh. */
  knownBrowser: (browser: string, passwordHash = '') => [limit(10, 15, 'browser', browser, passwordHash)],
  /** Only someone who has the password gets as far as this one. */
  code: (staffId: string) => [limit(10, 60, 'code', staffId)],
  signedIn: (staffId: string) => [limit(10, 15, 'signed in', staffId)],
  resetsFrom: (visitor: string) => [limit(20, 60, 'resets from', visitor)],
  resetsFor: (email: string) => [limit(3, 60, 'resets for', email)],
};

/** A count that is full for 30 days once someone has signed in from there. It is about no account, so it tells of none. */
const signedInFrom = (visitor: string) => [limit(1, 30 * 24 * 60, 'signed in from', visitor)];

/** Limits guesses at passwords and codes, on all nodes together. */
@Injectable()
export class GuessLimits {
  /** A password's hash takes a tenth of a second on one of Node's four spare threads, which sales need too. */
  private readonly hashing = new PQueue({ concurrency: 2 });

  constructor(private readonly database: Database) {}

  /** A guess counts as wrong until `check` has found it right, so guesses that are sent together gain nothing. */
  async attempt<Found>(limits: Limit[], check: () => Promise<Found>, remedy?: string): Promise<Found> {
    if (this.hashing.size >= MAX_WAITING) throw new Overloaded('Too many people are signing in.');
    await this.spend(limits, remedy);
    const found = await this.hashing.add(check);
    if (found) await uncount(this.database.reads, limits);
    return found;
  }

  async spend(limits: Limit[], remedy = '') {
    const seconds = await this.secondsToWait(limits);
    if (!seconds) return;
    const minutes = Math.ceil(seconds / 60);
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    throw new TooMany(`There have been too many attempts. Try again in ${wait}. ${remedy}`.trim(), seconds);
  }

  async noteStaffNetwork(visitor: string) {
    await this.secondsToWait(signedInFrom(visitor));
  }

  async isStaffNetwork(visitor: string) {
    const [seconds] = await judgeGuesses(this.database.reads, [
      { limits: signedInFrom(visitor), isWrong: false },
    ]);
    return seconds! > 0;
  }

  /** Counts one attempt, and answers 0, unless a limit has been reached. */
  async secondsToWait(limits: Limit[]) {
    return (await judgeGuesses(this.database.reads, [{ limits, isWrong: true }]))[0]!;
  }
}
