import { setImmediate } from 'node:timers/promises';
import { type PlacedEvent, Verifier } from '#libs/audit/verify/verifier.js';
import { EVENT_SCHEMAS } from '#libs/domain/log/events.js';
import { DAY, HOUR, MINUTE, SECOND } from '#libs/domain/time.js';
import type { StoredEvent } from '#libs/event-store/event-store.js';
import { AMEND_COMMANDS } from './crowd/amend-commands.js';
import { BOOKING_COMMANDS } from './crowd/booking-commands.js';
import { OPENING } from './crowd/business.js';
import { BULK_COMMANDS } from './crowd/bulk-commands.js';
import { CATALOGUE_COMMANDS, openingCommands } from './crowd/catalogue-commands.js';
import { ask } from './crowd/client.js';
import type { Scene } from './crowd/command.js';
import { MONEY_COMMANDS } from './crowd/money-commands.js';
import { SERIES_COMMANDS } from './crowd/series-commands.js';
import { TICKET_COMMANDS } from './crowd/ticket-commands.js';
import { answerAsBank } from './crowd/payers.js';
import { Model } from './model/model.js';
import { isTentative } from './model/sales.js';
import { checkStripeBooks } from './model/stripe-books.js';
import { must } from './model/violation.js';
import { countPaths } from './paths.js';
import { Dice, type Weighted } from './shared/dice.js';
import type { Tally } from './shared/tally.js';
import { sleep, virtually } from './world/virtual.js';
import { NO_FAULTS, conditionsFor } from './world/conditions.js';
import { World } from './world/world.js';

const REPERTOIRE = Object.entries({
  ...BOOKING_COMMANDS,
  ...SERIES_COMMANDS,
  ...AMEND_COMMANDS,
  ...TICKET_COMMANDS,
  ...MONEY_COMMANDS,
  ...CATALOGUE_COMMANDS,
  ...BULK_COMMANDS,
}).map(([name, [weight, make]]) => [weight, { name, make }] as const);

/** Commands come in bursts that race, with pauses in which things lapse. */
const MAX_GAP_MS: Weighted<number> = [
  [300, 0],
  [300, 4],
  [250, 2 * SECOND],
  [125, 2 * MINUTE],
  [20, 30 * MINUTE],
  [5, 8 * HOUR],
];

const RUSH = 150;

/** Longer in all than any deadline: a stock entry's is 30 days. */
const CALM_PAUSES_MS = [
  HOUR,
  6 * HOUR,
  ...Array<number>(8).fill(2 * DAY),
  20 * DAY,
  4 * DAY,
  4 * DAY,
  4 * DAY,
];

export interface Outcome {
  /** How many commands had been sent when it ended. */
  readonly commands: number;
  readonly log: readonly StoredEvent[];
  /** Of the whole log, if nothing failed. */
  readonly seal?: string;
  readonly failure?: unknown;
}

/**
 * One seed: a business opens, takes commands under faults, is left to settle without them, and has its books
 * checked.
 */
export async function run(seed: number, length: number, tally: Tally): Promise<Outcome> {
  const dice = new Dice(seed);
  const conditions = conditionsFor(dice);
  const model = new Model(conditions.maxSkewMs);
  const verifier = new Verifier({ streamsInMemory: Infinity, inspect: misfitOf });
  const world = new World(dice, conditions, tally, {
    onStripeEvent: (event) => answerAsBank(world, event),
    onAppend(events) {
      model.follow(events);
      for (const event of events) verifier.add(event);
      countPaths(events, tally);
    },
  });
  const scene = { dice, model, world };
  let commands = 0;
  let seal: string | undefined;

  const fail = (error: unknown) => world.fail(error);
  process.on('unhandledRejection', fail);
  await virtually(OPENING, dice, async () => {
    const faulty = { ...conditions };
    Object.assign(conditions, NO_FAULTS);
    world.start();
    for (const command of openingCommands(dice)) await ask(scene, 'to open', command);

    Object.assign(conditions, faulty);
    while (commands < length && !world.failure) {
      await pause(scene);
      // Now and then a sale opens, and a crowd arrives at one instant.
      const rush = dice.chance(0.001) ? RUSH : 1;
      for (let left = rush; left && commands < length; left--) if (sendOne(scene)) commands++;
    }

    Object.assign(conditions, NO_FAULTS);
    if (!world.failure) await calmDown(scene);
    world.checking(() => {
      must('convergence', !world.board.jobs.size, () => 'A job is still failing.');
      model.checkAtRest();
      checkStripeBooks(model.money, world.stripe.account);
      model.money.checkEarned();
      ({ seal } = verifier.finish());
    });
  }).catch(fail);
  await setImmediate();
  process.off('unhandledRejection', fail);
  return { commands, log: world.store.log, seal, failure: world.failure };
}

/** Of one event in sixteen, because a schema costs more than all the other checks of an event. */
const misfitOf = ({ position, type, data }: PlacedEvent) =>
  Number(position) % 16 ? undefined : EVENT_SCHEMAS[type]!.safeEncode(data).error?.message;

async function pause(scene: Scene) {
  const { dice, world } = scene;
  const gapMs = gapBeforeCommand(scene);
  if (gapMs) await sleep(gapMs);
  if (dice.chance(world.conditions.diligence)) world.anyNode().workers.takeTurn();
  if (dice.chance(0.005)) world.anyNode().resetClock();
}

/** Answers whether there was a command to send. */
function sendOne(scene: Scene) {
  const { name, make } = scene.dice.weighted(REPERTOIRE);
  const command = make(scene);
  if (command) void ask(scene, name, command);
  return command !== undefined;
}

function gapBeforeCommand({ dice, model }: Scene) {
  // Chance alone would never put a burst on the instant at which a hold lapses.
  const deadline = dice.chance(0.01) && dice.recent(model.sales.all, isTentative)?.deadline;
  const untilDeadline = deadline ? deadline - Date.now() - dice.between(0, 3) : 0;
  return untilDeadline > 0 && untilDeadline < HOUR
    ? untilDeadline
    : dice.between(0, dice.weighted(MAX_GAP_MS));
}

/** No more commands or faults. The service gets no help: its background tasks run as they always do. */
async function calmDown({ model, world }: Scene) {
  for (const pauseMs of CALM_PAUSES_MS) {
    await sleep(pauseMs);
    let quietSince, head;
    do {
      [quietSince, head] = [Date.now(), world.store.log.length];
      world.anyNode().workers.takeTurn({ thorough: true });
      await sleep(5 * MINUTE);
      must('convergence', Date.now() < OPENING + 1000 * DAY, () => 'The service never stops writing.');
    } while (!world.failure && (head < world.store.log.length || Number(world.board.checkpoint) < head));

    const { maxSkewMs } = world.conditions;
    world.checking(() => model.queue.checkServed(quietSince - maxSkewMs, Date.now() + maxSkewMs));
  }
}
