import { readBooking } from '#libs/domain/cart/cart.js';
import { paymentInFlightFor } from '#libs/domain/collecting/checkout.js';
import { approveBooking } from '#libs/domain/selling/actions.js';
import { explainingRefusal } from '#libs/domain/selling/explain-refusal.js';
import { StripeUnavailable } from '#libs/payments/errors.js';
import { Vault } from '#libs/privacy/vault.js';
import { Command, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { StripeCalls } from '../payments/index.js';
import { checkIfMatch } from './booking-etag.js';
import { type BookingView, currentView, reveal } from './booking-view.js';

@Command()
export class Approve {
  constructor(
    private readonly calls: StripeCalls,
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request, id }: WithRequest<{ id: string }>): Promise<BookingView> {
    const authorised = await this.runner.prepare(request, (context) => {
      checkIfMatch(context, request, id);
      const { status } = explainingRefusal(context, request.caller, id, () =>
        approveBooking(context, request.caller, id, {}),
      );
      return status === 'pending_approval' ? paymentInFlightFor(context, id) : undefined;
    });
    // The approval stands either way. If Stripe is away, a job captures later.
    if (authorised) await this.calls.advance(authorised.id).catch(unlessUnavailable);
    const view = await this.runner.commit(request, (context) =>
      currentView(context, readBooking(context, id), request.caller),
    );
    return reveal(this.vault, view);
  }
}

function unlessUnavailable(error: unknown) {
  if (!(error instanceof StripeUnavailable)) throw error;
}
