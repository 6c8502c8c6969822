/** Where a booking could move. It searches its own offering alone, and keeps quiet about how much else is free. */
import { CUSTOMER } from '#libs/domain/access/principal.js';
import { guard } from '#libs/domain/booking/guard.js';
import { readBooking } from '#libs/domain/cart/cart.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { offeringOf } from '#libs/domain/selling/claiming.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Buses, Query } from '../../platform/core/buses.js';
import { FindNights, FindSlots } from '../offerings/index.js';
import type { Guest } from './guest-gate.js';
import type { GuestSlotsQuery } from './guests.schemas.js';

function movable(context: DecisionContext, id: string) {
  const booking = readBooking(context, id);
  guard('move', booking, CUSTOMER, context.now);
  return booking;
}

const fitting = <Time extends { available: number }>(times: Time[], quantity: number) =>
  times.map(({ available, ...time }) => ({ ...time, fits: available >= quantity }));

@Query()
export class FindGuestSlots {
  constructor(
    private readonly browsing: Browsing,
    private readonly buses: Buses,
  ) {}

  async execute({ request, bookingId, query }: Guest & { query: GuestSlotsQuery }) {
    const { offeringId: id, quantity } = await this.browsing.read((context) => movable(context, bookingId));
    const { slots } = await this.buses.send(FindSlots, { request, id, query: { ...query, bookingId } });
    return { slots: fitting(slots, quantity) };
  }
}

@Query()
export class FindGuestNights {
  constructor(
    private readonly browsing: Browsing,
    private readonly buses: Buses,
  ) {}

  async execute({ bookingId, query }: Guest & { query: { from: number; to: number } }) {
    const { quantity } = await this.browsing.read((context) => readBooking(context, bookingId));
    const find = (context: DecisionContext) => {
      const moving = movable(context, bookingId);
      return { offering: offeringOf(context, moving), customerId: moving.customerId, moving };
    };
    const { nights } = await this.buses.send(FindNights, { query, find });
    return { nights: fitting(nights, quantity) };
  }
}
