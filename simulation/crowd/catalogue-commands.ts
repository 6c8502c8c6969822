import type { NewEntry } from '#apps/api/features/waitlist/waitlist.schemas.js';
import { setGroups } from '#libs/domain/customer/customer.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { removeBlock, setBlock } from '#libs/domain/editing/blocks.js';
import { changeListing, defineResource } from '#libs/domain/editing/manage-resource.js';
import { OfferingDefinition } from '#libs/domain/offering/definition.js';
import type { When } from '#libs/domain/offering/timing.js';
import { definePromoCode, PromoDefinition } from '#libs/domain/promo/promo-code.js';
import { acceptOffer, leaveWaitlist } from '#libs/domain/queueing/join.js';
import { ResourceDefinition } from '#libs/domain/resource/resource.js';
import { changeSettings } from '#libs/domain/settings/settings.js';
import { HOUR } from '#libs/domain/time.js';
import type { Dice } from '../shared/dice.js';
import { OFFERINGS, PROMO_CODES, RESOURCES, timeOf } from './business.js';
import { about, ADMIN, type Command, isRunning, type CommandTable, someone } from './command.js';

const idsOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

export const byAdmin = (decide: Decision<unknown>): Command => ({
  caller: ADMIN,
  send: ({ runner }, call) => runner.commit(call, (context) => void decide(context)),
});

function resource(dice: Dice, id = dice.oneOf(...idsOf(RESOURCES))) {
  const definition = ResourceDefinition.parse({ name: id, ...RESOURCES[id](dice) });
  return byAdmin((context) => defineResource(context, ADMIN, id, definition));
}

function offering(dice: Dice, id = dice.oneOf(...idsOf(OFFERINGS))): Command {
  const definition = OfferingDefinition.parse({ name: id, ...OFFERINGS[id](dice) });
  return {
    caller: ADMIN,
    writes: 'steps',
    send: ({ defineOffering }, call) => defineOffering.execute({ request: call, id, edit: () => definition }),
  };
}

function promoCode(dice: Dice, code = dice.oneOf(...idsOf(PROMO_CODES))) {
  const definition = PromoDefinition.parse(PROMO_CODES[code](dice));
  return byAdmin((context) => definePromoCode(context, code, definition));
}

export const openingCommands = (dice: Dice) => [
  ...idsOf(RESOURCES).map((id) => resource(dice, id)),
  ...idsOf(OFFERINGS).map((id) => offering(dice, id)),
  ...idsOf(PROMO_CODES).map((code) => promoCode(dice, code)),
];

function wait(dice: Dice, offeringId: string, when: When, more: Partial<NewEntry>): Command {
  const expiresAt = dice.oneOf(undefined, undefined, Date.now() + 6 * HOUR);
  const entry = { offeringId, customerId: someone(dice), quantity: 1, expiresAt, ...when, ...more };
  return {
    writes: 'one',
    send: ({ joinWaitlist }, call) => joinWaitlist.execute({ request: call, entry }),
  };
}

const changeEntry = (id: string | undefined, decide: typeof leaveWaitlist): Command | undefined =>
  id ? { send: ({ changeEntry }, call) => changeEntry.execute({ request: call, id, decide }) } : undefined;

export const CATALOGUE_COMMANDS: CommandTable = {
  'define resource': [10, ({ dice }) => resource(dice)],
  'define offering': [10, ({ dice }) => offering(dice)],
  'define promo code': [4, ({ dice }) => promoCode(dice)],
  'set groups': [
    6,
    ({ dice }) => {
      const [customerId, groups] = [someone(dice), dice.chance(0.6) ? ['members'] : []];
      return byAdmin((context) => setGroups(context, ADMIN, customerId, groups));
    },
  ],
  'change listing': [
    8,
    ({ dice, model }) => {
      const withdrawn = idsOf(RESOURCES).find(
        (id) => !model.catalogue.isOpenToAll({ pool: model.catalogue.poolOf(`resource-${id}`) }),
      );
      const id = withdrawn ?? (dice.chance(0.6) ? 'guide' : dice.oneOf(...idsOf(RESOURCES)));
      if (withdrawn && dice.chance(0.3)) return resource(dice, id);
      const status = withdrawn ? 'active' : dice.oneOf('unlisted', 'unlisted', 'paused', 'paused', 'deleted');
      return byAdmin((context) => changeListing(context, ADMIN, id, status));
    },
  ],
  'set block': [
    8,
    ({ dice }) => {
      const startsAt = (Math.floor(Date.now() / HOUR) + dice.between(0, 30)) * HOUR;
      const block = {
        startsAt,
        endsAt: startsAt + dice.between(1, 3) * HOUR,
        quantity: dice.oneOf(undefined, 1),
      };
      // Each resource has few ids to choose from, so that blocks are also moved.
      const id = dice.oneOf(...idsOf(RESOURCES));
      const blockId = `${id}.${dice.between(1, 2)}`;
      return byAdmin((context) => setBlock(context, ADMIN, id, blockId, block));
    },
  ],
  'remove block': [
    4,
    ({ dice, model }) => {
      const blockId = dice.recent([...model.catalogue.blocks.keys()]);
      return blockId
        ? byAdmin((context) => removeBlock(context, ADMIN, blockId.split('.')[0]!, blockId))
        : undefined;
    },
  ],
  'change settings': [
    3,
    ({ dice }) => {
      const settings = {
        oneCheckoutPerCustomer: dice.chance(0.2),
        oneWaitlistEntryPerResource: dice.chance(0.2),
        manualRefunds: dice.chance(0.2),
        abandonedCartMail: dice.chance(0.5),
        staffBookingMail: true,
      };
      return byAdmin((context) => changeSettings(context, settings));
    },
  ],

  wait: [
    40,
    ({ dice, turnedAway: { claimRequest, when } = {} }) =>
      claimRequest &&
      wait(dice, claimRequest.offeringId, when!, { quantity: dice.oneOf(1, claimRequest.quantity) }),
  ],
  'wait behind occupant': [
    15,
    about(isRunning, ({ offeringId, time }, { dice }) =>
      wait(dice, offeringId, timeOf(offeringId, dice, time).when, { behindOccupant: true }),
    ),
  ],
  'accept offer': [10, ({ dice, model }) => changeEntry(dice.recent([...model.queue.offered]), acceptOffer)],
  'leave waitlist': [
    3,
    ({ dice, model }) =>
      changeEntry(dice.recent([...model.queue.waiting.keys(), ...model.queue.offered]), leaveWaitlist),
  ],
};
