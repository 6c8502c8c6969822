import { quote } from '#libs/domain/selling/place-hold.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query, type WithRequest } from '../../platform/core/buses.js';
import { newId } from '../../platform/core/ids.js';
import { GuessLimiter } from '../promo-codes/index.js';
import { bookingFacts } from './booking-view.js';
import { type NewQuote, QuoteView } from './bookings.schemas.js';

@Query()
export class GetQuote {
  constructor(
    private readonly browsing: Browsing,
    private readonly guesses: GuessLimiter,
  ) {}

  async execute({ request, hold }: WithRequest<{ hold: NewQuote }>): Promise<QuoteView> {
    const { caller } = request;
    await this.guesses.admit(request, hold, this.browsing);
    return this.browsing.read((context) =>
      QuoteView.parse(bookingFacts(quote(context, caller, hold, newId), caller, context.now)),
    );
  }
}
