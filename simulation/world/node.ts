import type { Logger } from 'pino';
import { Approve } from '#apps/api/features/bookings/approve.command.js';
import { ChangeBooking, PlaceHold } from '#apps/api/features/bookings/bookings.commands.js';
import { Sweeper } from '#apps/api/features/bookings/sweeper.js';
import {
  ChangeBulkAction,
  RequestBulkAction,
} from '#apps/api/features/bulk-actions/bulk-actions.commands.js';
import { BulkWorker } from '#apps/api/features/bulk-actions/bulk-worker.js';
import { Previewer } from '#apps/api/features/bulk-actions/previewer.js';
import { AbandonCheckout, ChangeLine } from '#apps/api/features/carts/carts.handlers.js';
import * as collect from '#apps/api/features/checkout/checkout.commands.js';
import { LimitCounter } from '#apps/api/features/offerings/limit-counter.js';
import { DefineOffering } from '#apps/api/features/offerings/offerings.commands.js';
import type { OutOfStepFinder } from '#apps/api/features/out-of-step/out-of-step-finder.js';
import { CartLocks } from '#apps/api/features/payments/cart-locks.js';
import { Installation } from '#apps/api/features/payments/installation.js';
import { MissedEvents } from '#apps/api/features/payments/missed-events.js';
import type { Pictures } from '#apps/api/features/pictures/index.js';
import { Reconciler } from '#apps/api/features/payments/reconciler.js';
import { StripeCalls } from '#apps/api/features/payments/stripe-calls.js';
import { StripeConnection } from '#apps/api/features/payments/stripe-connection.js';
import type { StripePolling } from '#apps/api/features/payments/stripe-polling.js';
import { StripeReports } from '#apps/api/features/payments/stripe-reports.js';
import type { GuessLimiter } from '#apps/api/features/promo-codes/guess-limiter.js';
import { ChangeSeries, PlaceSeries } from '#apps/api/features/series/series.handlers.js';
import { CheckIn, UndoCheckIn } from '#apps/api/features/tickets/check-ins.commands.js';
import type { TicketKeys } from '#apps/api/features/tickets/ticket-keys.js';
import type { TicketViews } from '#apps/api/features/tickets/ticket-views.js';
import { QueueServer } from '#apps/api/features/waitlist/queue-server.js';
import { ChangeEntry, JoinWaitlist } from '#apps/api/features/waitlist/waitlist.handlers.js';
import type { Background } from '#apps/api/platform/core/background.js';
import { Clock } from '#apps/api/platform/core/clock.js';
import { CommandRunner } from '#apps/api/platform/core/command-runner.js';
import type { Finder } from '#apps/api/platform/core/finder.js';
import { CommitLoop, DEFAULT_LIMITS } from '#libs/event-store/commit-loop.js';
import { type SnapshotStore, StateCache } from '#libs/event-store/state-cache.js';
import { StripeGateway } from '#libs/payments/gateway.js';
import { Vault } from '#libs/privacy/vault.js';
import { SimulatedProcess } from './simulated-process.js';
import type { Public } from './read-models.js';
import { StoreLink } from './store-link.js';
import { Workers } from './workers.js';
import type { World } from './world.js';

export type Node = ReturnType<typeof startNode>;
export type Service = Node['service'];

/** The service's own classes, put together as its modules do it, around a simulated outside. */
export function startNode(world: World, onCrash: () => void) {
  const { dice, conditions } = world;
  const nodeProcess = new SimulatedProcess(world, onCrash);
  const link = new StoreLink(world, nodeProcess);
  const workers = new Workers(world, nodeProcess, link);
  const clock = new Clock();
  const resetClock = () => (clock.offsetMs = dice.between(-conditions.maxSkewMs, conditions.maxSkewMs));
  resetClock();

  const runner = new CommandRunner(loopOn(link, clock, world));
  const finder = world.readModels.finderFor(link) as Finder;
  // It only adds a note to an answer, and writes nothing.
  const outOfStep = { leftByEdit: () => Promise.resolve([]) } as unknown as OutOfStepFinder;
  const background = workers as unknown as Background;
  const log = { error: ({ err }: { err: unknown }) => world.fail(err), warn() {} } as unknown as Logger;
  // Its counts are in SQL, and it only ever refuses a request before it is decided.
  const guesses = { admit: () => Promise.resolve() } as unknown as GuessLimiter;
  // No offering here has any.
  const pictures = {} as Pictures;
  // Scans name their tickets by id here, and nobody has a name.
  const ticketKeys = {} as TicketKeys;
  const ticketViews = {
    withAttendees: (views: unknown) => Promise.resolve(views),
    namesOf: () => Promise.resolve(String),
  } as unknown as TicketViews;
  // Nobody is erased here, so one key does for everyone.
  const keys = { rows: [{ id: 'key', key: Buffer.alloc(32) }] };
  const vault = new Vault({ query: () => Promise.resolve(keys) } as never);
  const stripe = new StripeConnection(
    new StripeGateway({
      secretKey: 'sk_test_simulation',
      webhookSecrets: [],
      callsPerSecond: Infinity,
      httpClient: world.stripe.httpClientFor(nodeProcess),
    }),
  );

  const polling = pollingOn(link, world) as StripePolling;
  const reports = new StripeReports(stripe, runner, finder, new Installation(link), log);
  const calls = new StripeCalls(stripe, reports, runner);
  const locks = new CartLocks(runner, calls);
  const collector = new collect.Collector(runner, calls, stripe);
  const limits = new LimitCounter(runner, finder, clock, background);
  new Sweeper(runner, finder, clock, background);
  new BulkWorker(runner, finder, vault, clock, background);
  new QueueServer(runner, finder, clock, background);
  new Reconciler(stripe, calls, runner, finder, polling, clock, background);
  new MissedEvents(stripe, reports, polling, clock, background);

  const service = {
    runner,
    reports,
    defineOffering: new DefineOffering(runner, finder, outOfStep, clock, limits, pictures),
    placeHold: new PlaceHold(runner, vault, locks, guesses),
    changeBooking: new ChangeBooking(runner, vault, locks),
    placeSeries: new PlaceSeries(runner, vault, locks, guesses),
    changeSeries: new ChangeSeries(runner, vault, locks),
    changeLine: new ChangeLine(runner, vault, locks),
    abandon: new AbandonCheckout(runner, vault, locks),
    checkOut: new collect.CheckOut(collector, locks, stripe),
    payBalance: new collect.PayBalance(collector, stripe),
    payForMove: new collect.PayForMove(collector, stripe),
    takeCash: new collect.TakeCash(collector, runner, vault),
    approve: new Approve(calls, runner, vault),
    requestBulkAction: new RequestBulkAction(runner, new Previewer(runner, finder, clock)),
    changeBulkAction: new ChangeBulkAction(runner),
    checkIn: new CheckIn(runner, ticketKeys, ticketViews),
    undoCheckIn: new UndoCheckIn(runner, ticketViews),
    joinWaitlist: new JoinWaitlist(runner, vault, finder, clock),
    changeEntry: new ChangeEntry(runner, vault),
  };
  return { nodeProcess, workers, resetClock, service };
}

function loopOn(link: StoreLink, clock: Clock, { snapshots: shared, conditions, tally }: World) {
  const snapshots: SnapshotStore = {
    async load(streams) {
      const found = await link.call(() => shared.load(streams));
      if (found.length) tally.count('commit loop', 'snapshot loaded');
      return found;
    },
    save: (snapshot) => link.call(() => shared.save(snapshot)).catch(() => {}),
  };
  const { cacheWeight, maxBatch, maxUnanswered } = conditions;
  return new CommitLoop(
    link,
    new StateCache(link, snapshots, cacheWeight),
    clock,
    { ...DEFAULT_LIMITS, maxBatch, maxUnanswered },
    {
      answered() {},
      committed: ({ commands }) => tally.count('commit loop', commands.length > 1 ? 'batch' : 'lone command'),
      conflicted: () => tally.count('commit loop', 'conflict'),
    },
  );
}

const pollingOn = (link: StoreLink, world: World): Public<StripePolling> => ({
  takeTurn: (name, now, everyMs) =>
    link.call(() => {
      const previous = world.turns.get(name) ?? 0;
      if (now - previous < everyMs) return undefined;
      world.turns.set(name, now);
      return previous;
    }),
  bookmark: () => link.call(() => world.bookmark),
  moveBookmark: (instant) => link.call(() => void (world.bookmark = Math.max(world.bookmark, instant))),
});
