import { dateOf, DAY, iso, SECOND } from '#libs/domain/time.js';
import type { BookingView } from '../features/bookings/booking-view.js';
import { type Api, setUp } from './businesses/api.js';
import { clinic } from './businesses/clinic.js';
import { convention } from './businesses/convention.js';
import { guesthouse } from './businesses/guesthouse.js';
import { marina } from './businesses/marina.js';
import { padel } from './businesses/padel.js';
import { studio } from './businesses/studio.js';
import { theatre } from './businesses/theatre.js';
import { Counter } from './counter.js';
import {
  appointment,
  berthStay,
  conventionCart,
  courtHire,
  openMatch,
  portrait,
  resurfacing,
  roomStay,
  standingBooking,
  theatreTickets,
} from './sales.js';
import { publishSamples } from './site/publish.js';

/** The sandbox's clock starts this far back, and the sample data is played day by day up to today. */
export const HISTORY_DAYS = 14;

export async function loadSampleData(
  api: Api,
  addStaff: () => Promise<Api>,
  report: (progress: string) => void,
) {
  const counter = new Counter(api);
  await counter.advance(0);
  const today = Math.floor(counter.now / DAY) + HISTORY_DAYS;
  // Day 2 was a Saturday. This one is 8 to 14 days away.
  const saturday = today + 14 - ((today - 2) % 7);
  for (const business of [
    convention(saturday),
    studio,
    marina,
    padel,
    clinic,
    guesthouse,
    theatre(saturday - 15),
  ])
    await setUp(api, business);
  counter.desk = await addStaff();
  await standingBooking(counter, today);
  await resurfacing(counter, today);

  for (let day = 0; day < HISTORY_DAYS; day++) {
    report(`Day ${day + 1} of ${HISTORY_DAYS}`);
    await trade(counter, day);
    if (day === HISTORY_DAYS - 4) await repairCourt(counter);
    await counter.advance(DAY / SECOND);
    // The last days are left for whoever tries the demo to review.
    if (day < HISTORY_DAYS - 2) await closeTheDay(counter);
  }
  await addOpenTasks(counter);
  await publishSamples(api);
}

async function trade(counter: Counter, day: number) {
  const sales = [
    await conventionCart(counter),
    await portrait(counter, 4),
    await portrait(counter, 18),
    await courtHire(counter, 1),
    await courtHire(counter, 6),
    await courtHire(counter, 18),
    await appointment(counter),
    await appointment(counter),
    await berthStay(counter, `marina-a${(day % 2) + 1}`, 28),
    await roomStay(counter, 28),
    await theatreTickets(counter),
  ];
  for (const booking of sales) {
    // More than a day's sales, or the same business would lose its cart every day.
    if (counter.every(sales.length + 1, 'abandoned cart')) continue;
    await counter.pay(booking);
    if (counter.every(13, 'cancellation'))
      await counter.act(booking, 'cancel', { asCustomer: true, reason: 'Plans changed' });
  }
  if (counter.every(2, 'match')) await openMatch(counter, 4);
  if (counter.every(4, 'approval')) await counter.act(await requestBigBerth(counter), 'approve');
}

function repairCourt({ api, now }: Counter) {
  const time = { startsAt: iso(now + DAY), endsAt: iso(now + 3 * DAY) };
  return api.post('/v1/bulk-actions/relocate', { resourceIds: ['padel-1'], ...time, reason: 'New turf' });
}

async function requestBigBerth(counter: Counter) {
  const request = await berthStay(counter, 'marina-b1', 28);
  await counter.pay(request);
  return request;
}

async function closeTheDay(counter: Counter) {
  for (const booking of await counter.bookings('needs_review')) {
    if (counter.every(8, 'no-show')) await counter.act(booking, 'no-show');
    else await complete(counter, booking);
  }
}

async function complete(counter: Counter, booking: BookingView) {
  if (booking.balance?.amount) {
    if (counter.every(5, 'waiver')) await counter.act(booking, 'waive', { reason: 'We started late' });
    else await counter.act(booking, 'cash');
  }
  await counter.act(booking, 'complete');
  if (booking.offeringId !== 'studio-portrait') return;
  await counter.api.put(`/v1/bookings/${booking.id}/delivery`, {
    url: `https://photos.example.com/${booking.reference}`,
    expiresOn: dateOf(Math.floor(counter.now / DAY) + 30),
  });
  await counter.act(booking, 'delivery/send');
}

/** A stay under way with someone waiting for its berth, a request, unpaid carts and a match that lacks a player. */
async function addOpenTasks(counter: Counter) {
  const today = Math.floor(counter.now / DAY);
  const berth = { offeringId: 'marina-a3', checkOut: dateOf(today + 6) };
  const customerId = await counter.customer();
  await counter.pay(await counter.hold({ ...berth, customerId, checkIn: dateOf(today - 1), walkIn: true }));
  await counter.api.post('/v1/waitlist', {
    ...berth,
    customerId: await counter.customer(),
    checkIn: dateOf(today + 3),
  });
  await requestBigBerth(counter);
  await conventionCart(counter);
  await portrait(counter, 7);
  await openMatch(counter, 3);
  await counter.advance(0);
}
