import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { DAY, iso } from '#libs/domain/time.js';
import type { BookingView } from '../features/bookings/booking-view.js';
import type { SlotsView } from '../features/offerings/offerings.schemas.js';
import type { PaymentAsk } from '../features/payments/payments.schemas.js';
import type { Api } from './businesses/api.js';

const COLOURS = ['Amber', 'Cobalt', 'Coral', 'Indigo', 'Olive', 'Scarlet', 'Silver', 'Teal'];
const ANIMALS = ['Badger', 'Gecko', 'Heron', 'Lemur', 'Narwhal', 'Otter', 'Puffin', 'Walrus', 'Wombat'];
const NAMES = COLOURS.flatMap((colour) => ANIMALS.map((animal) => `${colour} ${animal}`));

/** The receptionist does these, so that a booking's history names a person. */
const AT_THE_DESK = ['cash', 'complete', 'no-show'];

/** What the demo's customers and staff do, with seeded choices. */
export class Counter {
  /** The sandbox's time when it was last read. */
  now = 0;
  /** The API as the receptionist, once there is one. */
  desk?: Api;
  private readonly random = xoroshiro128plus(1);
  private readonly turns = new Map<string, number>();
  private served = 0;

  constructor(readonly api: Api) {}

  between = (min: number, max: number) => uniformInt(this.random, min, max);
  pick = <Item>(items: readonly Item[]) => items[this.between(0, items.length - 1)]!;

  /** True at each nth asking. Unlike chance, it gives every kind of booking on any date. */
  every(nth: number, what: string) {
    const turn = (this.turns.get(what) ?? 0) + 1;
    this.turns.set(what, turn);
    return turn % nth === 0;
  }

  async advance(advanceSeconds: number) {
    const { now } = await this.api.post<{ now: string }>('/v1/sandbox/clock', { advanceSeconds });
    this.now = Date.parse(now);
  }

  /** Customers come in turn, so that none returns while a hold of theirs is still live. */
  async customer(): Promise<string> {
    const name = NAMES[(this.served * 25) % NAMES.length]!;
    const id = name.toLowerCase().replace(' ', '-');
    if (this.served++ < NAMES.length) {
      const groups = this.every(3, 'member') ? ['members'] : [];
      await this.api.put(`/v1/customers/${id}`, { name, email: `${id}@example.com`, groups });
    }
    return id;
  }

  /** What is on offer from now on, over so many days. */
  async slots(offeringId: string, days: number, nights?: number) {
    // Three hours' margin, so that no start runs out of notice between the search and the hold.
    const range = `from=${iso(this.now + DAY / 8)}&to=${iso(this.now + days * DAY)}${nights ? `&nights=${nights}` : ''}`;
    return (await this.api.get<SlotsView>(`/v1/offerings/${offeringId}/slots?${range}`)).slots;
  }

  /** Any start with room for the quantity. Stock has none. */
  async freeStart(offeringId: string, days: number, quantity = 1) {
    const slots = await this.slots(offeringId, days);
    return this.pick(slots.filter(({ available }) => available >= quantity)).startsAt ?? undefined;
  }

  hold = (request: object) => this.api.post<BookingView>('/v1/holds', request);

  act = ({ id }: BookingView, action: string, body = {}) =>
    ((AT_THE_DESK.includes(action) && this.desk) || this.api).post<BookingView>(
      `/v1/bookings/${id}/${action}`,
      body,
    );

  async pay({ cartId }: BookingView) {
    const { paymentIntentId } = await this.api.post<PaymentAsk>(`/v1/carts/${cartId}/checkout`, {});
    await this.api.post(`/v1/sandbox/payment-intents/${paymentIntentId}/pay`, {});
  }

  async bookings(stage: string) {
    return (await this.api.get<{ items: BookingView[] }>(`/v1/bookings?stage=${stage}&limit=1000`)).items;
  }
}
