import type { RequestContext } from '#apps/api/platform/core/request-context.js';
import type { Principal } from '#libs/domain/access/principal.js';
import type { When } from '#libs/domain/offering/timing.js';
import type { BookingDecision } from '#libs/domain/selling/actions.js';
import { MINUTE } from '#libs/domain/time.js';
import type { Promises } from '../model/answers.js';
import type { Model } from '../model/model.js';
import type { Sale } from '../model/sales.js';
import type { Dice } from '../shared/dice.js';
import type { Service } from '../world/node.js';
import type { World } from '../world/world.js';
import { daysOpen } from './business.js';

export const ADMIN: Principal = { role: 'admin' };

export interface Command extends Promises {
  /** Absent: usually a storefront. */
  readonly caller?: Principal;
  /** How the request names the time that it wants. */
  readonly when?: When;
  send(service: Service, call: RequestContext): Promise<unknown>;
}

/** People choose by what the model shows them, so that most of what they ask makes sense. */
export interface Scene {
  readonly dice: Dice;
  readonly model: Model;
  readonly world: World;
  /** The latest command that found no room. */
  turnedAway?: Command;
}

/** Makes up a command, unless there is nothing to aim it at. */
export type Maker = (scene: Scene) => Command | undefined;

export type CommandTable = Record<string, readonly [weight: number, make: Maker]>;

/** A few at a time, so that they meet their limits, and new ones as the days pass. */
export const someone = (dice: Dice) => `customer${dice.between(0, 7) + 2 * daysOpen()}`;

export const is =
  (...statuses: string[]) =>
  ({ status }: Sale) =>
    statuses.includes(status);

/** Or lapsed so lately that its customer may not know. */
export const isHeld = ({ status, deadline }: Sale) => status === 'held' && deadline > Date.now() - MINUTE;

export const isRunning = ({ status, time }: Sale) =>
  (status === 'confirmed' || status === 'in_service') && time && time.startsAt <= Date.now();

/** Aims at a booking that suits, and now and then at any. */
export const about =
  (suits: (sale: Sale) => unknown, make: (sale: Sale, scene: Scene) => Command | undefined): Maker =>
  (scene) => {
    const { dice, model } = scene;
    const sale = dice.recent(model.sales.all, dice.chance(0.9) ? suits : undefined);
    return sale && make(sale, scene);
  };

/** Sends one of the decisions about a booking. */
export const change = <Input extends object>(
  sale: Sale,
  decide: BookingDecision<Input>,
  input: Input,
  more: Partial<Command> = {},
): Command => ({
  sale,
  send: ({ changeBooking }, call) =>
    changeBooking.execute({ request: call, id: sale.id, decide, input } as never),
  ...more,
});
