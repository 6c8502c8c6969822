/** One customer's purchase from each business. Each gives a booking of the cart, still held. */
import { instantAt } from '#libs/domain/calendar/zone.js';
import { dateOf, DAY, iso } from '#libs/domain/time.js';
import type { BookingView } from '../features/bookings/booking-view.js';
import type { Counter } from './counter.js';

export async function conventionCart(counter: Counter) {
  const customerId = await counter.customer();
  const line = async (offeringId: string, more: object) =>
    counter.hold({ offeringId, customerId, startsAt: await counter.freeStart(offeringId, 40), ...more });
  const ticket = await line('con-ticket', { quantity: counter.between(1, 2) });
  const { cartId } = ticket;
  await line(counter.pick(['con-signature', 'con-signature', 'con-sketch', 'con-bundle']), { cartId });
  if (counter.every(2, 'extra'))
    await line(counter.pick(['con-cover', 'con-cover', 'con-grading', 'con-booth']), { cartId });
  return ticket;
}

export async function portrait(counter: Counter, withinDays: number) {
  return counter.hold({
    offeringId: 'studio-portrait',
    customerId: await counter.customer(),
    startsAt: await counter.freeStart('studio-portrait', withinDays),
    addOns: counter.pick([[], [{ id: 'make-up' }], [{ id: 'print', quantity: 3 }]]),
    note: counter.pick([undefined, undefined, 'Graduation photos', 'A family of five']),
  });
}

export async function appointment(counter: Counter) {
  const startsAt = await counter.freeStart('clinic-physio', 7);
  const answers = {
    complaint: counter.pick(['A sore knee', 'A stiff shoulder', 'A sprained ankle']),
    side: counter.pick(['Left', 'Right']),
    weeks: counter.between(1, 8),
    consent: true,
  };
  return counter.hold({
    offeringId: 'clinic-physio',
    customerId: await counter.customer(),
    startsAt,
    answers,
  });
}

export async function courtHire(counter: Counter, withinDays: number) {
  const startsAt = await counter.freeStart('padel-court', withinDays);
  const request = { customerId: await counter.customer(), startsAt };
  const court = await counter.hold({ ...request, offeringId: 'padel-court' });
  const quantity = counter.between(0, 3);
  if (quantity)
    await counter.hold({ ...request, offeringId: 'padel-racket', quantity, cartId: court.cartId });
  return court;
}

const clubTime = (day: number, hours: number) => iso(instantAt('Europe/Madrid', day, hours * 60));

/** The same court every week for twelve weeks, paid at once. One of its dates is tomorrow. */
export async function standingBooking(counter: Counter, today: number) {
  const { bookings } = await counter.api.post<{ bookings: BookingView[] }>('/v1/series', {
    offeringId: 'padel-court',
    resourceId: 'padel-2',
    customerId: await counter.customer(),
    startsAt: clubTime(today + 1, 18.5),
    repeat: 'FREQ=WEEKLY;COUNT=12',
  });
  await counter.pay(bookings[0]!);
}

export const resurfacing = (counter: Counter, today: number) =>
  counter.api.post('/v1/resources/padel-3/blocks', {
    startsAt: clubTime(today + 1, 8),
    endsAt: clubTime(today + 1, 14),
    reason: 'New turf',
  });

export async function openMatch(counter: Counter, players: number) {
  const customerId = await counter.customer();
  const startsAt = await counter.freeStart('padel-match', 7);
  const match = await counter.hold({ offeringId: 'padel-match', customerId, startsAt, fillTarget: 4 });
  await counter.act(match, 'join', { customerId });
  for (let joined = 1; joined < players; joined++) {
    await counter.act(match, 'join', { customerId: await counter.customer() });
  }
}

/** Up to four nights, as far as the berth is free. */
export async function berthStay(counter: Counter, offeringId: string, withinDays: number) {
  const nights = await counter.slots(offeringId, withinDays);
  const first = counter.pick(nights.flatMap(({ available }, index) => (available ? index : [])));
  const wanted = nights.slice(first, first + counter.between(2, 4));
  const taken = wanted.findIndex(({ available }) => !available);
  // Check-in is in the afternoon in Lisbon, which has the date of UTC.
  const checkIn = Math.floor(Date.parse(wanted[0]!.startsAt!) / DAY);
  return counter.hold({
    offeringId,
    customerId: await counter.customer(),
    checkIn: dateOf(checkIn),
    checkOut: dateOf(checkIn + (taken < 0 ? wanted.length : taken)),
  });
}

export async function roomStay(counter: Counter, withinDays: number) {
  const stays = await counter.slots('guesthouse-double', withinDays, counter.between(2, 4));
  const { startsAt, endsAt } = counter.pick(stays.filter(({ available }) => available));
  return counter.hold({
    offeringId: 'guesthouse-double',
    customerId: await counter.customer(),
    // Check-in and check-out are by day in Vienna, which then has the date of UTC.
    checkIn: startsAt!.slice(0, 10),
    checkOut: endsAt!.slice(0, 10),
    guests: counter.between(1, 2),
    addOns: counter.pick([[], [{ id: 'breakfast' }], [{ id: 'breakfast' }, { id: 'parking' }]]),
  });
}

export async function theatreTickets(counter: Counter) {
  return counter.hold({
    offeringId: 'theatre-play',
    customerId: await counter.customer(),
    startsAt: await counter.freeStart('theatre-play', 42, 5),
    tickets: [
      { type: 'adult', quantity: counter.between(1, 2) },
      { type: 'child', quantity: counter.between(0, 3) },
    ],
    promoCode: counter.every(3, 'promo code') ? 'FRIENDS' : undefined,
  });
}
