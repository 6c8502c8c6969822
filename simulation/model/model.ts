import type { StoredEvent } from '#libs/event-store/event-store.js';
import { Answers } from './answers.js';
import { type BulkData, BulkActions } from './bulk-actions.js';
import { Catalogue, type CatalogueData, fromNowOn, isLimit, type Use } from './catalogue.js';
import { Money, type MoneyData } from './money.js';
import { Prices } from './prices.js';
import { type AnswerData, Questions } from './questions.js';
import { type EntryData, Queue } from './queue.js';
import { isTentative, isVoid, type Sale, type SaleData, Sales } from './sales.js';
import { type TicketData, Tickets } from './tickets.js';
import { must } from './violation.js';

type Data = CatalogueData &
  SaleData &
  MoneyData &
  AnswerData &
  TicketData &
  EntryData & { by?: string; cause?: string; paidBy?: string; forMove?: true };

type BlockData = Omit<Use, 'pool'> & { blockId: string };

/** Follows the log a command at a time, and throws a `Violation` at the first thing that must not be. */
export class Model {
  readonly catalogue = new Catalogue();
  readonly sales = new Sales(this.catalogue);
  readonly queue = new Queue(this.catalogue, this.sales);
  readonly money = new Money(this.sales);
  readonly prices = new Prices(this.sales);
  readonly bulkActions = new BulkActions(this.catalogue, this.sales);
  readonly answers: Answers;
  private readonly questions = new Questions();
  private readonly tickets = new Tickets(this.catalogue);

  constructor(maxSkewMs: number) {
    this.answers = new Answers(this.queue, maxSkewMs);
  }

  follow(append: StoredEvent[]) {
    let first = 0;
    append.forEach(({ requestId }, index) => {
      if (append[index + 1]?.requestId !== requestId)
        this.followCommand(append.slice(first, (first = index + 1)));
    });
  }

  /** Nothing waits any longer for the clock, for Stripe or for a job. */
  checkAtRest() {
    const stuck = (what: string, id?: string) => must('convergence', !id, () => `${id} is still ${what}.`);
    const { sales, money, queue, answers, catalogue } = this;
    const isUncounted = (sale: Sale) =>
      !isVoid(sale) &&
      catalogue
        .needsOf(sale)
        .flat()
        .filter((use) => isLimit(use) && catalogue.capacityFor(use) < Infinity && use.endsAt > Date.now())
        .some(({ pool }) => !sale.uses.some((own) => own.pool === pool));

    stuck('unanswered', [...answers.unanswered][0]?.id);
    stuck('tentative', sales.all.find(isTentative)?.id);
    stuck("outside its customer's limit", sales.all.find(isUncounted)?.id);
    stuck('running', [...this.bulkActions.running.keys()][0]);
    stuck('waiting', [...queue.waiting.keys()][0]);
    stuck('in flight', [...money.payments.values()].find(({ status }) => status === 'in flight')?.id);
    stuck('under way', money.refunds.find(({ status }) => status === 'under way')?.id);
  }

  private followCommand(events: StoredEvent[]) {
    const checks: (() => void)[] = [];
    const changed = new Set<Sale>();
    for (const { stream, type, data: given, recordedAt, actor } of events) {
      const data = given as Data;
      const [category, id] = stream.split('-') as [string, string];
      if (category === 'waitlist') this.queue.apply(id, type, data);
      else if (category === 'bulk') this.bulkActions.apply(id, type, given as BulkData, recordedAt);
      else if (type.startsWith('Block')) this.followBlock(stream, type, given as BlockData);
      else if (data.forMove) this.followHeldMove(stream, type, given as BlockData & SaleData);
      else if (category !== 'cart') this.catalogue.apply(stream, type, data);
      else if (data.paymentId) this.money.apply(id, type, data);
      else {
        checks.push(...this.followSale(type, data, recordedAt, actor));
        changed.add(this.sales.byId.get(data.bookingId)!);
      }
    }
    for (const check of checks) check();
    this.prices.follow(events, this.answers.promisesOf(events[0]!.requestId)?.agreedTotal);
    this.answers.noteWrite(events[0]!.requestId, events.at(-1)!.type === 'ReceiptStored', changed);
  }

  private followBlock(stream: string, type: string, { blockId, startsAt, endsAt, units }: BlockData) {
    const { blocks } = this.catalogue;
    if (type === 'BlockRemoved') return void blocks.delete(blockId);
    const use = { pool: this.catalogue.poolOf(stream), startsAt, endsAt, units };
    const fits = this.sales.fits(use, () => true);
    must('oversold', fits, () => `The block ${blockId} takes ${units} of ${use.pool}, which has no room.`);
    blocks.set(blockId, use);
  }

  /** Until it is given back, what a move holds is in everyone's way, as a block is. */
  private followHeldMove(stream: string, type: string, hold: BlockData & SaleData) {
    const blockId = `${hold.bookingId} ${stream} ${hold.startsAt}`;
    this.followBlock(stream, type === 'HoldPlaced' ? 'BlockPlaced' : 'BlockRemoved', { ...hold, blockId });
  }

  /** Returns the checks to make once the whole command is in. */
  private followSale(type: string, data: Data, now: number, actor: string) {
    const totalBefore = this.sales.byId.get(data.bookingId)?.total ?? 0;
    const taken = this.sales.apply(type, data, now);
    const sale = this.sales.byId.get(data.bookingId)!;
    this.questions.apply(type, data, sale, actor);
    this.tickets.apply(type, data, sale, now);
    const checks = taken.map((use) => () => {
      const fits = this.sales.fits(fromNowOn(use, now), (other) => other !== sale);
      must('oversold', fits, () => `${sale.id} takes ${use.units} of ${use.pool}, which has no room.`);
    });
    must(
      'override',
      !data.overridden || actor !== 'storefront',
      () => `A storefront overrode a rule for ${sale.id}.`,
    );
    if (type === 'BookingHeld' && !data.entryId) checks.push(() => this.queue.checkNewcomer(sale, now));
    if (type === 'BookingMoved' && (actor === 'storefront' || data.paidBy) && !isTentative(sale)) {
      const upFront = Math.floor((sale.total * (sale.terms.deposit?.percent ?? 100)) / 100);
      checks.push(() => {
        const isPaidFor = sale.total <= totalBefore || upFront <= this.money.receivedFor(sale);
        must('free lunch', isPaidFor, () => `Its customer moved ${sale.id} to more than they have paid for.`);
      });
    }
    if (type === 'BookingCancelled')
      checks.push(
        this.money.noteCancelled(sale, data.by === 'customer' || data.cause === 'payment_failed', now),
      );
    return checks;
  }
}
