import { z } from 'zod';
import { Refusal } from '#libs/domain/refusal.js';
import { iso } from '#libs/domain/time.js';
import { SignIns } from '#libs/visitors/sign-ins.js';
import { Command } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { Timestamp } from '../../platform/http/schemas.js';
import { MailLimits } from './mail-limits.js';
import type { SignInRequest } from './public.schemas.js';
import type { WithVisitor } from './visitor-gate.js';

export const SignedIn = z.object({
  customerToken: z.string().describe('Send it in the header Customer-Token.'),
  expiresAt: Timestamp,
});

@Command()
export class SignIn {
  constructor(
    private readonly signIns: SignIns,
    private readonly limits: MailLimits,
    private readonly clock: Clock,
  ) {}

  async execute({ visitor, attempt }: WithVisitor<{ attempt: SignInRequest }>) {
    const signedIn = await this.signIns.signIn(attempt, this.clock.now());
    if (!signedIn)
      throw new Refusal('wrong_code', 'The code is wrong, or no longer works. Ask for a new one.');
    await this.limits.uncountCode(visitor.origin, attempt.email);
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
