import { bookingFor } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { BookingDecision } from '#libs/domain/selling/actions.js';
import { explainingRefusal } from '#libs/domain/selling/explain-refusal.js';
import { placeHold } from '#libs/domain/selling/place-hold.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import { CartLocks } from '../payments/index.js';
import { GuessLimiter } from '../promo-codes/index.js';
import { checkIfMatch } from './booking-etag.js';
import { type BookingView, currentView, reveal } from './booking-view.js';
import type { NewHold } from './bookings.schemas.js';
import {
  encryptPersonalText,
  hasPersonalText,
  type PersonalText,
  withoutPersonalText,
} from './personal-text.js';

@Command()
export class PlaceHold {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
    private readonly guesses: GuessLimiter,
  ) {}

  async execute({ request, hold }: WithRequest<{ hold: NewHold }>): Promise<BookingView> {
    const { caller } = request;
    await this.guesses.admit(request, hold, this.runner);
    const encrypted = hasPersonalText(hold)
      ? await encryptPersonalText(this.vault, hold.customerId, hold)
      : hold;
    const commit = () =>
      this.runner.commit(request, (context) =>
        currentView(context, placeHold(context, caller, encrypted, newId), caller),
      );
    return reveal(
      this.vault,
      await (hold.cartId ? this.locks.retryAfterStripeCheck(hold.cartId, commit) : commit()),
    );
  }
}

interface BookingChange {
  readonly id: string;
  readonly decide: BookingDecision<BookingChange['input']>;
  readonly input: PersonalText & { readonly customerId?: string };
  readonly dryRun?: boolean;
}

/** The fields of a `ChangeBooking`, with its input checked against its decision. */
export const change = <Input extends object>(
  id: string,
  decide: BookingDecision<Input>,
  input: Input,
): BookingChange => ({ id, decide: decide as BookingDecision, input });

/** Any of the domain's decisions about one booking. */
@Command()
export class ChangeBooking {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ request, id, decide, input, dryRun }: WithRequest<BookingChange>): Promise<BookingView> {
    const { caller } = request;
    let customerId: string | undefined;
    const decideWith = (input: BookingChange['input']) => (context: DecisionContext) => {
      checkIfMatch(context, request, id);
      // Otherwise the text would be under the former customer's key, and outlast the new one's erasure.
      if (customerId && customerId !== bookingFor(context, caller, id).customerId)
        throw new Refusal(
          'invalid_transition',
          'The booking has just been given to another customer. Read it again.',
        );
      const changed = explainingRefusal(context, caller, id, () => decide(context, caller, id, input));
      return currentView(context, changed, caller);
    };
    if (dryRun) return reveal(this.vault, await this.runner.read(decideWith(withoutPersonalText(input))));
    if (hasPersonalText(input)) {
      customerId = await this.runner.read((context) => bookingFor(context, caller, id).customerId);
      // Text that comes with a change of customer is about the new one.
      input = await encryptPersonalText(this.vault, input.customerId ?? customerId, input);
    }
    const commit = () => this.runner.commit(request, decideWith(input));
    return reveal(this.vault, await this.locks.retryAfterStripeCheck(cartIdOf(id), commit));
  }
}
