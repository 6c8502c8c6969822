import { Query, QueryHandler } from '@nestjs/cqrs';
import { quote } from '#libs/domain/booking/place-hold.js';
import type { Call } from '../core/call.js';
import { Decider } from '../core/decider.js';
import { newId } from '../core/ids.js';
import { bookingView } from './booking-view.js';
import { type NewQuote, QuoteView } from './bookings.schemas.js';

export class GetQuote extends Query<QuoteView> {
  constructor(
    readonly call: Call,
    readonly request: NewQuote,
  ) {
    super();
  }
}

@QueryHandler(GetQuote)
export class GetQuoteHandler {
  constructor(private readonly decider: Decider) {}

  execute({ call: { caller }, request }: GetQuote) {
    return this.decider.read((ledger) =>
      QuoteView.parse(bookingView(quote(ledger, caller, request, newId), caller, ledger.now)),
    );
  }
}
