import type { StoredEvent } from '#libs/event-store/event-store.js';
import { total } from './money.js';
import { chargesFor, type Order, type PriceList, wallClock, worthOf } from './price-list.js';
import { isTentative, isVoid, type Sale, type Sales } from './sales.js';
import { must } from './violation.js';

interface Code {
  readonly code: string;
  readonly percentOff?: number;
  readonly amountOff?: { amount: number };
  readonly offeringIds?: string[];
  readonly maxUses?: number;
  readonly maxUsesPerCustomer?: number;
}

type Contents = Pick<Order, 'tickets' | 'guests' | 'addOns'>;

interface Data extends Code, Contents {
  readonly bookingId: string;
  readonly offeringId: string;
  readonly purpose?: string;
  readonly definition: PriceList;
  readonly groups: string[];
  readonly timeZone: string;
  readonly by?: string;
  readonly agreedReason?: string;
  readonly cost?: { lines: { kind: string; amount: number; id?: string; levy?: boolean }[] };
}

interface Deal extends Contents {
  readonly zone: string;
  readonly lines: NonNullable<Data['cost']>['lines'];
  /** The offering, the customer's groups and the day, unless staff have had a hand in the price. */
  readonly boughtUnder?: string;
}

/** What each booking should cost. The events are believed about what was bought, and not about its price. */
export class Prices {
  private readonly lists = new Map<string, PriceList>();
  private readonly groups = new Map<string, string[]>();
  private readonly codes = new Map<string, Code>();
  private readonly deals = new Map<Sale, Deal>();
  private readonly discounted = new Set<Sale>();

  constructor(private readonly sales: Sales) {}

  /** Takes one command's events, which `sales` has had already. */
  follow(events: StoredEvent[], agreedTotal?: number) {
    const [made, changed, confirmed] = [new Set<Sale>(), new Set<Sale>(), new Set<Sale>()];
    const now = events[0]!.recordedAt;
    // A bulk action lowers the price of what its closure cut short.
    const by = events.some(({ type }) => type === 'BulkActionAdvanced') ? 'staff' : undefined;
    for (const { stream, type, data: given } of events) {
      const data = given as Data;
      if (type === 'OfferingDefined' && !data.purpose) this.lists.set(data.offeringId, data.definition);
      if (type === 'CustomerGroupsSet') this.groups.set(stream.slice('customer-'.length), data.groups);
      if (type === 'PromoCodeDefined') this.codes.set(data.code, data);
      const sale = type.startsWith('Booking') && this.sales.byId.get(data.bookingId);
      if (!sale) continue;
      if (type === 'BookingHeld') made.add(sale);
      if (type === 'BookingHeld' || data.cost) this.noteDeal(sale, { by, ...data }, now, agreedTotal);
      if (data.cost) changed.add(sale);
      if (type === 'BookingConfirmed') confirmed.add(sale);
    }
    for (const sale of made) this.checkNew(sale, now, agreedTotal);
    for (const sale of changed) this.checkChanged(sale, now);
    for (const sale of [...changed, ...confirmed]) this.checkCode(sale, now);
  }

  private noteDeal(sale: Sale, data: Data, now: number, agreedTotal?: number) {
    const before = this.deals.get(sale);
    const { tickets = before?.tickets, guests = before?.guests, addOns = before?.addOns } = data;
    const zone = data.timeZone ?? before!.zone;
    const { offeringId, customerId } = sale;
    const under = JSON.stringify([
      this.lists.get(offeringId),
      this.groups.get(customerId),
      wallClock(zone, now).day,
    ]);
    const isAsBefore = (!before || before.boughtUnder === under) && data.by !== 'staff' && !data.agreedReason;
    const boughtUnder = isAsBefore && agreedTotal === undefined ? under : undefined;
    this.deals.set(sale, { tickets, guests, addOns, zone, lines: data.cost?.lines ?? [], boughtUnder });
    if (this.discountOf(sale)) this.discounted.add(sale);
    else this.discounted.delete(sale);
  }

  private checkNew(sale: Sale, now: number, agreedTotal?: number) {
    const { total, rounding } =
      agreedTotal === undefined ? this.worth(sale, now) : { total: agreedTotal, rounding: 0 };
    must(
      'price',
      Math.abs(sale.total - total) <= rounding,
      () => `${sale.id} costs ${sale.total}, not ${total}.`,
    );
  }

  /** While prices stand still, no change gets a customer anything for less than a new booking of it. */
  private checkChanged(sale: Sale, now: number) {
    if (!this.deals.get(sale)!.boughtUnder) return;
    const { total, rounding } = this.worth(sale, now);
    must(
      'free lunch',
      sale.total >= total - rounding,
      () => `${sale.id} now costs ${sale.total}, and a new booking of it ${total}.`,
    );
  }

  private checkCode(sale: Sale, now: number) {
    const code = this.codeOf(sale);
    if (!code || isVoid(sale)) return;
    const { offeringIds, percentOff, amountOff, maxUses = Infinity, maxUsesPerCustomer = Infinity } = code;
    const isRight = (condition: unknown, fault: string) =>
      must('promo code', condition, () => `${sale.id} has ${code.code}, which ${fault}.`);
    isRight(offeringIds?.includes(sale.offeringId) ?? true, 'is for other offerings');

    const users = [...this.discounted].filter(
      (each) => this.codeOf(each) === code && !isVoid(each) && (!isTentative(each) || each.deadline > now),
    );
    const carts = (sales: Sale[]) => new Set(sales.map(({ cartId }) => cartId)).size;
    isRight(carts(users) <= maxUses, 'is used up');
    const own = users.filter(({ customerId }) => customerId === sale.customerId);
    isRight(carts(own) <= maxUsesPerCustomer, 'its customer has used up');

    if (amountOff) {
      const inCart = users.filter(({ cartId }) => cartId === sale.cartId);
      const off = inCart.reduce((sum, each) => sum + this.discountOf(each), 0);
      isRight(off <= amountOff.amount, `takes ${off} off its cart`);
    } else {
      const listed = total(this.linesOf(sale, 'rate', 'add_on').filter(({ levy }) => !levy));
      const off = this.discountOf(sale);
      isRight(Math.abs(off - (listed * percentOff!) / 100) <= 0.5, `takes ${off} off ${listed}`);
    }
  }

  private worth(sale: Sale, soldAt: number) {
    const { time, quantity, offeringId, customerId } = sale;
    const order = { ...this.deals.get(sale)!, time, quantity, soldAt, groups: this.groups.get(customerId) };
    return worthOf(chargesFor(this.lists.get(offeringId)!, order), this.discountOf(sale));
  }

  private linesOf(sale: Sale, ...kinds: string[]) {
    return this.deals.get(sale)!.lines.filter(({ kind }) => kinds.includes(kind));
  }

  private discountOf(sale: Sale) {
    return Math.abs(total(this.linesOf(sale, 'discount')));
  }

  private codeOf(sale: Sale) {
    return this.codes.get(this.linesOf(sale, 'discount')[0]?.id ?? '');
  }
}
