import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiKey } from '#libs/domain/access/api-key.js';
import { decideOnce, receiptFor } from '#libs/domain/access/receipt.js';
import type { Decision, DecisionContext } from '#libs/domain/decision-context.js';
import { Refusal } from '#libs/domain/refusal.js';
import { hasChangedSince } from '#libs/domain/staff/staff.js';
import { CommitLoop } from '#libs/event-store/commit-loop.js';
import type { RequestContext } from './request-context.js';

/** The handlers' way into the commit loop. */
@Injectable()
export class CommandRunner {
  constructor(private readonly loop: CommitLoop) {}

  /** The answer is what a repeat with the same idempotency key gets: plain JSON, with no secret in it. */
  commit<Answer>(request: RequestContext, decide: Decision<Answer>): Promise<Answer> {
    return this.loop.commit(request, (context) => {
      requireLiveCaller(context, request);
      return request.idempotency ? decideOnce(context, request.idempotency, decide) : decide(context);
    });
  }

  /**
   * An earlier step of a command that ends with `commit`. It must be safe to repeat, because it
   * leaves no receipt. It is skipped if the whole command has already been answered.
   */
  prepare<Result>(request: RequestContext, decide: Decision<Result>): Promise<Result | undefined> {
    return this.loop.commit(request, (context) => {
      requireLiveCaller(context, request);
      return request.idempotency && receiptFor(context, request.idempotency) ? undefined : decide(context);
    });
  }

  /** For work that no caller asked for. */
  commitAs<Result>(actor: string, decide: Decision<Result>): Promise<Result> {
    return this.loop.commit({ actor, requestId: randomUUID() }, decide);
  }

  /**
   * Reads states, and answers once the store has confirmed that their versions are the latest.
   * It is for sales and background work. Those who only look go through `Browsing`.
   */
  read<Result>(look: Decision<Result>): Promise<Result> {
    return this.loop.commit({ actor: '', requestId: '' }, (context) => context.rehearse(look));
  }
}

/** The append checks the key's stream, so a key writes nothing after its revocation, on any node. Likewise a person. */
function requireLiveCaller(context: DecisionContext, { keyId, staff }: RequestContext) {
  if (staff && hasChangedSince(context, staff))
    throw new Refusal('unauthorized', 'Your account has just been changed. Sign in again.');
  if (keyId && context.read(ApiKey, keyId)?.revokedAt)
    throw new Refusal('unauthorized', 'The API key is revoked.');
}
