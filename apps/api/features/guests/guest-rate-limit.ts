import {
  type CanActivate,
  type ExecutionContext,
  Inject,
  Injectable,
  mixin,
  UseGuards,
} from '@nestjs/common';
import { judgeGuesses } from '#libs/guesses/guess-counts.js';
import { TooMany } from '../../platform/http/problems.js';
import { Database } from '../../platform/installation/database.js';
import type { GuestRequest } from './guest-gate.js';

/**
 * For a route that a guest could call again and again, each time making mail, a longer log or a call to Stripe. It
 * counts for the booking, on all nodes together. Cancelling is never limited, because a refund may depend on the minute.
 */
export function TimesAnHour(most: number) {
  @Injectable()
  class RateLimit implements CanActivate {
    constructor(@Inject(Database) private readonly database: Database) {}

    async canActivate(context: ExecutionContext) {
      const { guest, routeOptions } = context.switchToHttp().getRequest<GuestRequest>();
      const limit = { id: `${routeOptions.url} ${guest.bookingId ?? guest.entryId}`, most, seconds: 3_600 };
      const [wait] = await judgeGuesses(this.database.reads, [{ limits: [limit], isWrong: true }]);
      if (wait) throw new TooMany(`A guest can do that ${most} times an hour. Try again later.`, wait);
      return true;
    }
  }
  return UseGuards(mixin(RateLimit));
}
