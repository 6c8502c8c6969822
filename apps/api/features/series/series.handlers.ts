import type { DecisionContext } from '#libs/domain/decision-context.js';
import { cartIdOf } from '#libs/domain/ids.js';
import { quotedCustomer } from '#libs/domain/selling/place-hold.js';
import type { SeriesDecision } from '#libs/domain/selling/series-changes.js';
import { placeSeries, seriesFor } from '#libs/domain/selling/series.js';
import { Vault } from '#libs/privacy/vault.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Command, Query, type WithRequest } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import { newId } from '../../platform/core/ids.js';
import {
  bookingFacts,
  encryptPersonalText,
  hasPersonalText,
  type PersonalText,
  QuoteView,
  revealAll,
  withoutPersonalText,
} from '../bookings/index.js';
import { CartLocks } from '../payments/index.js';
import { GuessLimiter } from '../promo-codes/index.js';
import {
  type NewSeries,
  type NewSeriesQuote,
  type PlacedSeries,
  type SeriesQuote,
  type SeriesView,
  seriesView,
  totalsOf,
} from './series.schemas.js';

const revealed = async <View extends SeriesView>(vault: Vault, view: View): Promise<View> => ({
  ...view,
  bookings: await revealAll(vault, view.bookings),
});

@Command()
export class PlaceSeries {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
    private readonly guesses: GuessLimiter,
  ) {}

  async execute({ request, series }: WithRequest<{ series: NewSeries }>): Promise<PlacedSeries> {
    const { caller } = request;
    const { cartId, customerId } = series;
    await this.guesses.admit(request, series, this.runner);
    const encrypted = hasPersonalText(series)
      ? await encryptPersonalText(this.vault, customerId, series)
      : series;
    const commit = () =>
      this.runner.commit(request, (context) => {
        const placed = placeSeries(context, caller, encrypted, newId);
        return { ...seriesView(context, placed, caller), skipped: placed.skipped };
      });
    return revealed(this.vault, await (cartId ? this.locks.retryAfterStripeCheck(cartId, commit) : commit()));
  }
}

@Query()
export class QuoteSeries {
  constructor(
    private readonly browsing: Browsing,
    private readonly guesses: GuessLimiter,
  ) {}

  async execute({ request, series }: WithRequest<{ series: NewSeriesQuote }>): Promise<SeriesQuote> {
    const { caller } = request;
    await this.guesses.admit(request, series, this.browsing);
    return this.browsing.read((context) => {
      const asked = { ...series, customerId: quotedCustomer(context, caller, series) };
      const { bookings, skipped } = context.rehearse((rehearsal) =>
        placeSeries(rehearsal, caller, asked, newId),
      );
      const dates = bookings.map((each) => QuoteView.parse(bookingFacts(each, caller, context.now)));
      return { ...totalsOf(bookings, context.now), timeZone: bookings[0]!.timeZone, dates, skipped };
    });
  }
}

@Query()
export class GetSeries {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
  ) {}

  async execute({ request: { caller }, id }: WithRequest<{ id: string }>): Promise<SeriesView> {
    const view = await this.runner.read((context) =>
      seriesView(context, seriesFor(context, caller, id), caller),
    );
    return revealed(this.vault, view);
  }
}

interface SeriesChange {
  readonly id: string;
  readonly decide: SeriesDecision<PersonalText>;
  readonly input: PersonalText;
  readonly dryRun?: boolean;
}

/** The fields of a `ChangeSeries`, with its input checked against its decision. */
export const change = <Input extends object>(
  id: string,
  decide: SeriesDecision<Input>,
  input: Input,
): SeriesChange => ({
  id,
  decide: decide as SeriesDecision,
  input,
});

/** Any of the domain's decisions about a series. */
@Command()
export class ChangeSeries {
  constructor(
    private readonly runner: CommandRunner,
    private readonly vault: Vault,
    private readonly locks: CartLocks,
  ) {}

  async execute({ request, id, decide, input, dryRun }: WithRequest<SeriesChange>): Promise<SeriesView> {
    const { caller } = request;
    const decideWith = (input: PersonalText) => (context: DecisionContext) =>
      seriesView(context, decide(context, caller, id, input), caller);
    if (dryRun) return revealed(this.vault, await this.runner.read(decideWith(withoutPersonalText(input))));
    if (hasPersonalText(input)) {
      const { bookings } = await this.runner.read((context) => seriesFor(context, caller, id));
      input = await encryptPersonalText(this.vault, bookings[0]!.customerId, input);
    }
    const commit = () => this.runner.commit(request, decideWith(input));
    return revealed(this.vault, await this.locks.retryAfterStripeCheck(cartIdOf(id), commit));
  }
}
