import { Command, CommandHandler } from '@nestjs/cqrs';
import type { BookingDecision } from '#libs/domain/booking/actions.js';
import { placeHold } from '#libs/domain/booking/place-hold.js';
import { bookingFor } from '#libs/domain/cart/cart.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { Vault } from '#libs/privacy/vault.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { CartLocks } from '../payments/cart-locks.js';
import { type BookingView, currentView, reveal } from './booking-view.js';
import type { NewHold } from './bookings.schemas.js';

export class PlaceHold extends Command<BookingView> {
  constructor(
    readonly call: Call,
    readonly hold: NewHold,
  ) {
    super();
  }
}

@CommandHandler(PlaceHold)
export class PlaceHoldHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ call, hold }: PlaceHold) {
    const { caller } = call;
    const request = hold.note ? { ...hold, note: await this.vault.seal(hold.customerId, hold.note) } : hold;
    const commit = () =>
      this.decider.commit(call, (ledger) =>
        currentView(ledger, placeHold(ledger, caller, request, newId), caller),
      );
    return reveal(this.vault, await (hold.cartId ? this.locks.healing(hold.cartId, commit) : commit()));
  }
}

/** Any of the domain's decisions about one booking. */
export class ChangeBooking<Input extends object> extends Command<BookingView> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly decide: BookingDecision<Input>,
    readonly input: Input,
    readonly options: { dryRun?: boolean } = {},
  ) {
    super();
  }
}

@CommandHandler(ChangeBooking)
export class ChangeBookingHandler {
  constructor(
    private readonly decider: Decider,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ call, id, decide, input, options }: ChangeBooking<{ reason?: string }>) {
    const { caller } = call;
    if (options.dryRun) {
      // A reason changes no outcome, and encrypting it could store a key.
      const preview = await this.decider.read((ledger) =>
        currentView(ledger, decide(ledger, caller, id, { ...input, reason: undefined }), caller),
      );
      return reveal(this.vault, preview);
    }
    if (input.reason) {
      const { customerId } = await this.decider.read((ledger) => bookingFor(ledger, caller, id));
      input = { ...input, reason: await this.vault.seal(customerId, input.reason) };
    }
    const commit = () =>
      this.decider.commit(call, (ledger) => currentView(ledger, decide(ledger, caller, id, input), caller));
    return reveal(this.vault, await this.locks.healing(cartIdOf(id), commit));
  }
}
