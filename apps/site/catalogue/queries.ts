import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../api/client.js';
import { serverNow } from '../api/clock.js';
import type { Booking, Offering, Order } from '../api/types.js';
import { addDays, DAY, daysBetween, MINUTE } from '../language/days.js';
import { useLanguage } from '../language/language.js';
import { useZone } from '../language/zone.js';
import { isComplete, isSameInstant, isTimed, type Source } from '../pickers/source.js';
import { customerToken } from '../visitor/account.js';
import { bearerOf, type KnownCart } from '../visitor/carts.js';
import { unitsOf } from '../visitor/order.js';

const iso = (instant: number) => new Date(instant).toISOString();

export const hasTime = ({ timing }: Offering, order: Order) => timing.type === 'stock' || isComplete(order);

/** Starts so far apart, where the visitor chooses the length. */
const stepFor = (minutes: number) => (minutes % 30 ? 15 : minutes <= 12 * 60 ? 30 : 60);

/** The length of an order, as a search takes it. */
export function lengthOf({ timing }: Offering, { startsAt, endsAt, checkIn, checkOut }: Order) {
  if (timing.type === 'nights') return { nights: daysBetween(checkIn!, checkOut!) };
  if (timing.type !== 'range') return {};
  const durationMinutes = (Date.parse(endsAt!) - Date.parse(startsAt!)) / MINUTE;
  return { durationMinutes, stepMinutes: stepFor(durationMinutes) };
}

/** What is free, for this visitor: the lines in their own cart do not make a time look full. */
export function useSource({ id }: Offering, resourceId: string | undefined, own: Booking[]): Source {
  const path = { id };
  const plusOwn = <Free extends { available: number }>(free: Free, takesIt: (line: Booking) => boolean) => ({
    ...free,
    available: own.filter(takesIt).reduce((sum, { quantity }) => sum + quantity, free.available),
  });
  return {
    key: ['free', id, resourceId, customerToken.useValue(), own.map((line) => [line.id, line.quantity])],
    async slots({ from, to, durationMinutes }) {
      const length = durationMinutes && { durationMinutes, stepMinutes: stepFor(durationMinutes) };
      const query = { from, to, resourceId, ...length };
      const { slots } = await unwrap(api.GET('/v1/public/offerings/{id}/slots', { params: { path, query } }));
      return slots.map((slot) =>
        plusOwn(slot, ({ startsAt }) => !startsAt || isSameInstant(startsAt, slot.startsAt)),
      );
    },
    async nights(range) {
      const query = { ...range, resourceId };
      const { nights } = await unwrap(
        api.GET('/v1/public/offerings/{id}/nights', { params: { path, query } }),
      );
      return nights.map((night) =>
        plusOwn(night, (line) => line.checkIn! <= night.date && night.date < line.checkOut!),
      );
    },
  };
}

/** How many can be had at the chosen time. */
export function useAvailable(offering: Offering, order: Order, source: Source) {
  const { startsAt, endsAt, checkIn, checkOut } = order;
  return useQuery({
    queryKey: [...source.key, 'chosen', startsAt, endsAt, checkIn, checkOut],
    async queryFn() {
      const at = startsAt ? Date.parse(startsAt) : serverNow();
      const free = checkIn
        ? await source.nights({ from: checkIn, to: addDays(checkOut!, -1) })
        : await source.slots({ from: iso(at), to: iso(at + 1_000), ...lengthOf(offering, order) });
      return free.length && Math.min(...free.map(({ available }) => available));
    },
    enabled: hasTime(offering, order),
    placeholderData: (previous) => previous,
  }).data;
}

/** `cart` has the line that the order replaces, if any. */
export function useQuote(order: Order, cart: KnownCart | undefined, enabled: boolean) {
  const { locale } = useLanguage();
  return useQuery({
    queryKey: ['free', 'quote', order, locale, customerToken.useValue()],
    queryFn: () =>
      unwrap(
        api.POST('/v1/public/quotes', {
          body: order,
          params: { query: { locale } },
          headers: cart && bearerOf(cart),
        }),
      ),
    enabled,
    placeholderData: (previous) => previous,
  });
}

/** The free times that are nearest to one that has gone, each as what to change in the order. */
export function useNearest(offering: Offering, order: Order) {
  const zone = useZone(offering.timeZone);
  return useQuery({
    queryKey: ['free', 'nearest', order],
    async queryFn() {
      const query = {
        startsAt: order.startsAt ?? iso(Date.parse(order.checkIn!) + DAY / 2),
        quantity: unitsOf(order),
        resourceId: order.resourceId,
        ...lengthOf(offering, order),
      };
      const params = { path: { id: offering.id }, query };
      const { slots } = await unwrap(api.GET('/v1/public/offerings/{id}/nearest', { params }));
      return slots
        .filter(isTimed)
        .map(({ startsAt, endsAt }) =>
          order.checkIn
            ? { checkIn: zone.dayOf(startsAt), checkOut: zone.dayOf(endsAt) }
            : { startsAt, endsAt },
        );
    },
    enabled: isComplete(order),
  }).data;
}
