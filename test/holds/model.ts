import fc from 'fast-check';

/** Time is so many cells. A hold lasts one and a half ticks of the clock, so no tick falls near a deadline. */
export const CELLS = 12;
export const TICK_SECONDS = 2_400;
export const HOLD_SECONDS = 1.5 * TICK_SECONDS;

export const CAPACITIES = { court: 4, coach: 3 };
export const DRAWS = { court: { court: 1 }, coach: { coach: 1 }, lesson: { court: 1, coach: 2 } };

const span = fc
  .tuple(fc.nat(CELLS - 1), fc.integer({ min: 1, max: 5 }))
  .map(([from, length]) => ({ from, to: Math.min(CELLS, from + length) }));

export const stories = (length) =>
  fc.array(
    fc.record({
      action: fc.constantFrom(
        ...'hold hold hold hold move move confirm confirm extend cancel tick sweep resize'.split(' '),
      ),
      span,
      offering: fc.constantFrom(...Object.keys(DRAWS)),
      quantity: fc.integer({ min: 1, max: 2 }),
      resource: fc.constantFrom(...Object.keys(CAPACITIES)),
      capacity: fc.integer({ min: 2, max: 5 }),
      /** Which booking, counting back from the newest. */
      back: fc.nat(5),
    }),
    { maxLength: length, size: 'max' },
  );

/** Counts every booking again for every cell, and shares no code with the rules. */
class NaiveModel {
  ticks = 0;
  bookings = [];
  capacities = { ...CAPACITIES };

  counts = ({ status, deadline }) => status === 'confirmed' || (status === 'held' && this.ticks < deadline);

  free(resource, bookings = this.bookings, capacity = this.capacities[resource]) {
    const free = Array(CELLS).fill(capacity);
    for (const { span, offering, quantity } of bookings.filter(this.counts)) {
      for (let cell = span.from; cell < span.to; cell++)
        free[cell] -= quantity * (DRAWS[offering][resource] ?? 0);
    }
    return free;
  }

  /** Puts `next` in the place of `booking` if all then fits. */
  put(booking, next) {
    const bookings = booking
      ? this.bookings.map((each) => (each === booking ? next : each))
      : [...this.bookings, next];
    if (Object.keys(CAPACITIES).some((id) => Math.min(...this.free(id, bookings)) < 0)) return 'slot_taken';
    this.bookings = bookings;
    return 'ok';
  }

  apply({ action, span, offering, quantity, resource, capacity }, booking) {
    switch (action) {
      case 'hold':
        return this.put(undefined, { span, offering, quantity, status: 'held', deadline: this.ticks + 1.5 });
      case 'tick':
      case 'sweep':
        this.ticks++;
        return 'ok';
      case 'resize':
        if (Math.min(...this.free(resource, this.bookings, capacity)) < 0) return 'capacity_in_use';
        this.capacities[resource] = capacity;
        return 'ok';
      case 'cancel':
        return this.put(booking, { ...booking, status: 'cancelled' });
    }
    if (booking.status === 'cancelled') return 'invalid_transition';
    if (!this.counts(booking)) return 'hold_expired';
    if (action === 'move') return this.put(booking, { ...booking, span });
    if (action === 'confirm') return this.put(booking, { ...booking, status: 'confirmed' });
    if (booking.status !== 'held') return 'invalid_transition';
    return this.put(booking, { ...booking, deadline: booking.deadline + 1 });
  }
}

/**
 * Plays a story on the model and on `system`, and compares every answer and all availability.
 * "tick" moves the clock with the sweeper stopped, and "sweep" with it running. Returns what it met.
 */
export async function play(story, system) {
  const model = new NaiveModel();
  const [ids, met] = [[], []];
  for (const step of story) {
    const index = Math.max(0, ids.length - 1 - step.back);
    const booking = model.bookings[index];
    if (!booking && ['move', 'confirm', 'extend', 'cancel'].includes(step.action)) continue;
    // The answer to this one depends on whether the hold has been swept, which the model does not know.
    if (step.action === 'cancel' && booking.status === 'held' && !model.counts(booking)) continue;

    const { code, id } = await system.apply(step, ids[index]);
    if (step.action === 'hold' && id) ids.push(id);
    const found = [code, await system.free('court'), await system.free('coach')];
    const expected = [model.apply(step, booking), model.free('court'), model.free('coach')];
    if (String(found) !== String(expected)) expect(found).toEqual(expected);
    met.push(`${step.action} ${code}`);
  }
  return met;
}
