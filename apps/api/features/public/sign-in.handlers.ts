import { Inject } from '@nestjs/common';
import type { Logger } from 'pino';
import { z } from 'zod';
import { Refusal } from '#libs/domain/refusal.js';
import { iso } from '#libs/domain/time.js';
import { MailError } from '#libs/notifications/smtp-faults.js';
import { CODE_MINUTES, SignIns } from '#libs/visitors/sign-ins.js';
import { Command } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { LOG } from '../../platform/core/tokens.js';
import { TooMany } from '../../platform/http/problems.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { SignInMail } from '../mail/index.js';
import type { CodeRequest, SignInRequest } from './public.schemas.js';
import type { WithVisitor } from './visitor-gate.js';
import { LIMITS, VisitorLimits } from './visitor-limits.js';

export const Challenge = z.object({
  challenge: z.string().describe('Send it back with the code.'),
  expiresAt: Timestamp,
});

/** It never looks for a customer, so neither its answer nor the time that it takes tells whether there is one. */
@Command()
export class MailCode {
  constructor(
    @Inject(LOG) private readonly log: Logger,
    private readonly signIns: SignIns,
    private readonly limits: VisitorLimits,
    private readonly mail: SignInMail,
    private readonly clock: Clock,
  ) {}

  async execute({ visitor: { origin }, email, locale }: WithVisitor<CodeRequest>) {
    if (!this.mail.canBeSent)
      throw new Refusal('mail_off', 'No code can be sent, because this site sends no mail. Contact us.');
    const wait = await this.limits.count(LIMITS.unusedCodes(origin, email));
    if (wait) throw new TooMany('Too many codes were asked for. Use the latest, or try again later.', wait);

    const { challenge, code, endsAt } = await this.signIns.newCode(email, this.clock.now());
    try {
      // In small letters, as it is compared. Otherwise a sign that only lowers to a "k" could prove another's address.
      await this.mail.send({ to: email.toLowerCase(), code, minutes: CODE_MINUTES, locale });
    } catch (error) {
      if (!(error instanceof MailError)) throw error;
      if (!error.final) this.log.error(`A sign-in code was not sent. ${error.message}`);
      throw new Refusal('mail_off', 'The code could not be sent. Check the address, or try again later.');
    }
    return { challenge, expiresAt: iso(endsAt) };
  }
}

export const SignedIn = z.object({
  customerToken: z.string().describe('Send it in the header Customer-Token.'),
  expiresAt: Timestamp,
});

@Command()
export class SignIn {
  constructor(
    private readonly signIns: SignIns,
    private readonly limits: VisitorLimits,
    private readonly clock: Clock,
  ) {}

  async execute({ visitor, attempt }: WithVisitor<{ attempt: SignInRequest }>) {
    const signedIn = await this.signIns.signIn(attempt, this.clock.now());
    if (!signedIn)
      throw new Refusal('wrong_code', 'The code is wrong, or no longer works. Ask for a new one.');
    // A code that is used was wanted, so it counts against nobody.
    await this.limits.uncount(LIMITS.unusedCodes(visitor.origin, attempt.email));
    return { customerToken: signedIn.token, expiresAt: iso(signedIn.endsAt) };
  }
}

@Command()
export class SignOut {
  constructor(private readonly signIns: SignIns) {}

  async execute({ visitor: { proven } }: WithVisitor) {
    if (proven) await this.signIns.signOut(proven.token);
  }
}
