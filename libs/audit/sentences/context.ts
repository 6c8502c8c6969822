import type { z } from 'zod';
import type { AnyEvent } from '#libs/domain/log/events.js';
import type { Time } from '#libs/domain/offering/timing.js';
import type { Payment } from '#libs/domain/payment/payment.js';
import type { EventOf } from '#libs/domain/values.js';
import { formatInstant, formatInterval, formatMoney } from '#libs/notifications/format.js';

/** What a sentence needs that its event does not hold. Where a name is not known, it is the id. */
export interface Context {
  readonly stream: string;
  /** What the stream is about, such as "Court 1". */
  readonly subject: string;
  /** The payment that the event is about, as it is now. */
  readonly payment?: Payment;
  readonly timeZone: string;
  /** Of the event's payment, or else of its booking. */
  readonly currency?: string;
  resourceName(id: string): string;
  offeringName(id: string): string;
  staffName(id: string): string;
  customerName(id: string): string | undefined;
  /** Null for what is erased, and undefined for what this reader is not shown. */
  open(encrypted: string): string | null | undefined;
}

type Sentence<Data> = string | ((data: Data, context: Context) => string);

/** A sentence for every event in a table of schemas, so the compiler names one that is missing. */
export type SentencesFor<Schemas extends Record<string, z.ZodType>> = Sentences<EventOf<Schemas>>;

export type Sentences<Events extends { type: string; data: unknown } = AnyEvent> = {
  readonly [Event in Events as Event['type']]: Sentence<Event['data']>;
};

export const at = (instant: number, { timeZone }: Context) => formatInstant(instant, timeZone);

export const during = (time: Time, { timeZone }: Context) =>
  time ? ` for ${formatInterval(time, timeZone)}` : '';

export const money = (amount: number, { currency }: Pick<Context, 'currency'>) =>
  currency ? formatMoney({ amount, currency }) : 'An amount';

export const customer = (id: string, context: Context) => context.customerName(id) ?? `Customer ${id}`;

const LIST = new Intl.ListFormat('en-GB');

export const resources = (ids: readonly string[], context: Context) =>
  LIST.format(ids.map((id) => context.resourceName(id)));

/** A code such as `warning_closed`, as words. */
export const words = (code: string) => code.replaceAll('_', ' ');

export function reasonGiven(encrypted: string | undefined, context: Context) {
  const reason = encrypted && context.open(encrypted);
  return reason === undefined ? '' : ` The reason given: ${reason ?? '(erased)'}`;
}
