import { CUSTOMER } from '#libs/domain/access/principal.js';
import * as actions from '#libs/domain/selling/actions.js';
import { editAddOns } from '#libs/domain/selling/add-ons.js';
import { answerQuestions } from '#libs/domain/selling/answering.js';
import { editMetadata } from '#libs/domain/selling/edit-metadata.js';
import { moveBooking } from '#libs/domain/selling/move.js';
import { joinBooking, leaveBooking, setFillTarget } from '#libs/domain/selling/participants.js';
import { DAY, MINUTE } from '#libs/domain/time.js';
import type { Time } from '../model/catalogue.js';
import type { Sale } from '../model/sales.js';
import type { Dice } from '../shared/dice.js';
import { ALTERNATIVES, GROUPS, OFFERINGS, PROMO_CODES, timeOf } from './business.js';
import {
  about,
  ADMIN,
  change,
  type Command,
  is,
  isHeld,
  isRunning,
  type CommandTable,
  type Scene,
  someone,
} from './command.js';

const byStaff = { caller: ADMIN };
const isOpen = (sale: Sale) => isHeld(sale) || sale.status === 'confirmed';

function hold(
  dice: Dice,
  given: { offeringId?: string; customerId?: string; cartId?: string; after?: Time | null } = {},
): Command {
  const {
    offeringId = dice.oneOf('court', 'court', 'match', ...Object.keys(OFFERINGS)),
    customerId = someone(dice),
    cartId,
  } = given;
  const quantity = dice.oneOf(1, 1, 1, 1, 2);
  const { when, time } = timeOf(offeringId, dice, given.after);
  const walkIn = dice.chance(0.1);
  const fillTarget = offeringId === 'court' ? dice.oneOf(undefined, 1, 2) : undefined;
  const addOns = offeringId === 'session' && dice.chance(0.3) ? [{ id: 'prints', quantity: 2 }] : undefined;
  const answers = offeringId === 'court' && dice.chance(0.7) ? { rules: true } : undefined;
  const resourceId = GROUPS[offeringId] && dice.chance(0.2) ? dice.oneOf(...GROUPS[offeringId]) : undefined;
  const override = dice.chance(0.05);
  const priced = priceChoices(dice, offeringId, quantity);
  const request = {
    offeringId,
    customerId,
    quantity,
    cartId,
    resourceId,
    override,
    walkIn,
    fillTarget,
    addOns,
    answers,
    ...priced,
    ...when,
  };
  return {
    caller: walkIn || priced.agreedTotal || (override && dice.chance(0.8)) ? ADMIN : undefined,
    agreedTotal: priced.agreedTotal?.amount,
    when,
    claimRequest: { offeringId, customerId, quantity, time, resourceId },
    send: ({ placeHold }, call) => placeHold.execute({ request: call, hold: request }),
  };
}

function priceChoices(dice: Dice, offeringId: string, quantity: number) {
  if (offeringId === 'court') return {};
  const children = offeringId === 'show' ? dice.between(0, quantity) : 0;
  const tickets = [
    { type: 'adult', quantity: quantity - children },
    { type: 'child', quantity: children },
  ];
  const promoCode = dice.chance(0.15) ? dice.oneOf(...Object.keys(PROMO_CODES)) : undefined;
  const isAgreed = !promoCode && dice.chance(0.04);
  return {
    tickets: children ? tickets : undefined,
    guests: offeringId === 'cabin' ? quantity + dice.between(0, 2) : undefined,
    promoCode,
    agreedTotal: isAgreed ? { amount: dice.oneOf(0, dice.between(1000, 9000)), reason: '' } : undefined,
  };
}

function move(sale: Sale, { dice }: Scene) {
  const { when, time } = timeOf(sale.offeringId, dice);
  return change(
    sale,
    moveBooking,
    { ...when, asCustomer: dice.chance(0.3), override: dice.chance(0.1) },
    { claimRequest: { ...sale, time } },
  );
}

const isPricedByLength = (sale: Sale) => ['match', 'berth', 'cabin'].includes(sale.offeringId);

/** A customer who has paid keeps their start, and asks for a later end. */
function askForMore(sale: Sale, { dice }: Scene) {
  if (!sale.time) return undefined;
  const { startsAt, endsAt } = sale.time;
  const when =
    sale.offeringId === 'match'
      ? { startsAt, endsAt: endsAt + 30 * MINUTE }
      : { checkOut: Math.floor(endsAt / DAY) + dice.oneOf(1, 7) };
  return change(sale, moveBooking, when, { caller: CUSTOMER });
}

const shortest = (offeringId: string, { startsAt }: Time) =>
  offeringId === 'match'
    ? { startsAt, endsAt: startsAt + 30 * MINUTE }
    : { checkOut: Math.floor(startsAt / DAY) + 1 };

export const BOOKING_COMMANDS: CommandTable = {
  hold: [240, ({ dice }) => hold(dice)],
  'add line': [35, about(isHeld, ({ cartId, customerId }, { dice }) => hold(dice, { cartId, customerId }))],
  renew: [
    10,
    about(isRunning, ({ offeringId, customerId, time }, { dice }) =>
      hold(dice, { offeringId, customerId, after: time }),
    ),
  ],
  'change line': [
    15,
    about(isHeld, (sale, { dice }) => {
      const quantity = dice.between(0, 3);
      return {
        sale,
        claimRequest: { ...sale, quantity },
        send: ({ changeLine }, call) =>
          changeLine.execute({
            request: call,
            cartId: sale.cartId,
            bookingId: sale.id,
            change: quantity ? { quantity } : undefined,
          }),
      };
    }),
  ],
  confirm: [
    55,
    about(
      (sale) => isHeld(sale) && !sale.terms.approval,
      (sale, { dice }) =>
        dice.chance(0.4)
          ? change(sale, actions.confirmBooking, { payLater: true }, byStaff)
          : change(sale, actions.confirmBooking, {}),
    ),
  ],
  extend: [
    15,
    about(isHeld, (sale, { dice }) =>
      change(sale, actions.extendBooking, { seconds: dice.oneOf(undefined, 1, 7200) }),
    ),
  ],
  move: [30, about(isOpen, move)],
  'move paid': [
    12,
    about((sale) => sale.status === 'confirmed' && ['match', 'cabin'].includes(sale.offeringId), move),
  ],
  'ask for more': [
    12,
    about((sale) => sale.status === 'confirmed' && isPricedByLength(sale) && !isRunning(sale), askForMore),
  ],
  'change resource': [
    14,
    about(
      (sale) => (isOpen(sale) || isRunning(sale)) && GROUPS[sale.offeringId],
      (sale, { dice }) => {
        const resourceId = dice.oneOf(...(GROUPS[sale.offeringId] ?? ['hall']));
        return change(
          sale,
          moveBooking,
          { resourceId },
          { ...(isRunning(sale) && byStaff), claimRequest: { ...sale, resourceId } },
        );
      },
    ),
  ],
  'change offering': [
    10,
    about(
      (sale) => (isOpen(sale) || isRunning(sale)) && ALTERNATIVES[sale.offeringId],
      (sale, { dice }) =>
        change(
          sale,
          moveBooking,
          { offeringId: ALTERNATIVES[sale.offeringId] ?? 'court' },
          dice.chance(0.6) ? byStaff : {},
        ),
    ),
  ],
  'change end': [
    8,
    about(
      (sale) => isRunning(sale) && ['court', 'match'].includes(sale.offeringId),
      (sale, { dice }) =>
        change(
          sale,
          moveBooking,
          { endsAt: Math.max(sale.time?.endsAt ?? 0, Date.now()) + dice.oneOf(-15, 30, 60) * MINUTE },
          byStaff,
        ),
    ),
  ],
  'ask for less': [
    8,
    about(
      (sale) => isOpen(sale) && isPricedByLength(sale) && !isRunning(sale),
      (sale) =>
        sale.time
          ? change(sale, moveBooking, shortest(sale.offeringId, sale.time), { caller: CUSTOMER })
          : undefined,
    ),
  ],
  'lengthen stay': [
    4,
    about(
      (sale) => isRunning(sale) && sale.offeringId === 'cabin',
      (sale) =>
        change(sale, moveBooking, { checkOut: Math.floor((sale.time?.endsAt ?? 0) / DAY) + 1 }, byStaff),
    ),
  ],
  cancel: [
    25,
    about(is('held', 'pending_approval', 'confirmed'), (sale) => change(sale, actions.cancelBooking, {})),
  ],
  'cancel paid': [
    12,
    about(
      (sale) => sale.status === 'confirmed' && sale.total,
      (sale, { dice }) => change(sale, actions.cancelBooking, { asCustomer: dice.chance(0.6) }, byStaff),
    ),
  ],

  submit: [
    10,
    about(
      (sale) => isHeld(sale) && sale.terms.approval,
      (sale) => change(sale, actions.submitBooking, { acceptTerms: true }),
    ),
  ],
  approve: [
    25,
    about(is('pending_approval'), (sale) => ({
      ...byStaff,
      writes: 'steps',
      send: ({ approve }, call) => approve.execute({ request: call, id: sale.id }),
    })),
  ],
  decline: [5, about(is('pending_approval'), (sale) => change(sale, actions.declineBooking, {}, byStaff))],

  answer: [
    12,
    about(
      (sale) => isOpen(sale) && sale.terms.questions,
      (sale, { dice }) =>
        dice.chance(0.7)
          ? change(sale, answerQuestions, { answers: { rules: true } })
          : change(sale, answerQuestions, { answers: { rules: null } }, { caller: CUSTOMER }),
    ),
  ],
  'edit metadata': [
    3,
    about(isOpen, (sale, { dice }) =>
      change(sale, editMetadata, { metadata: { order: dice.oneOf('1', '2', null) } }),
    ),
  ],

  open: [
    5,
    about(isOpen, (sale, { dice }) => change(sale, setFillTarget, { fillTarget: dice.oneOf(null, 1, 3) })),
  ],
  join: [
    20,
    about(
      (sale) => isOpen(sale) && sale.offeringId === 'court',
      (sale, { dice }) =>
        change(sale, joinBooking, { customerId: `player${dice.between(1, 3)}` }, { writes: 'one' }),
    ),
  ],
  leave: [
    8,
    about(
      (sale) => isOpen(sale) && sale.offeringId === 'court',
      (sale, { dice }) => change(sale, leaveBooking, { customerId: `player${dice.between(1, 3)}` }),
    ),
  ],

  start: [6, about(is('confirmed'), (sale) => change(sale, actions.startBooking, {}, byStaff))],
  complete: [10, about(isRunning, (sale) => change(sale, actions.completeBooking, {}, byStaff))],
  'no-show': [4, about(isRunning, (sale) => change(sale, actions.markNoShow, {}, byStaff))],
  'end early': [
    6,
    about(isRunning, (sale, { dice }) =>
      change(sale, actions.endEarly, { refundAmount: dice.oneOf(0, 500) }, byStaff),
    ),
  ],
  'edit add-ons': [
    6,
    about(
      (sale) => isRunning(sale) && sale.offeringId === 'session',
      (sale, { dice }) =>
        change(sale, editAddOns, { addOns: [{ id: 'prints', quantity: dice.between(1, 4) }] }, byStaff),
    ),
  ],
};
