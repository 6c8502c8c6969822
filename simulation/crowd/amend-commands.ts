import { CUSTOMER } from '#libs/domain/access/principal.js';
import { editBooking, reduceBooking, waiveBalance } from '#libs/domain/selling/amend.js';
import { undoStep } from '#libs/domain/selling/undo.js';
import { DAY, MINUTE } from '#libs/domain/time.js';
import type { Sale } from '../model/sales.js';
import { about, ADMIN, change, type CommandTable, is, isRunning, someone } from './command.js';
import { pay } from './payers.js';

const byStaff = { caller: ADMIN };
const isSold = is('confirmed', 'in_service');
const mayPayToMove = (sale: Sale) =>
  sale.status === 'confirmed' && ['match', 'cabin'].includes(sale.offeringId) && !isRunning(sale);

export const AMEND_COMMANDS: CommandTable = {
  reduce: [
    8,
    about(
      (sale) => isSold(sale) && sale.quantity > 1,
      (sale, { dice }) => change(sale, reduceBooking, { quantity: 1 }, dice.chance(0.5) ? byStaff : {}),
    ),
  ],
  enlarge: [5, about(isSold, (sale) => change(sale, editBooking, { quantity: sale.quantity + 1 }, byStaff))],
  'edit note': [2, about(isSold, (sale) => change(sale, editBooking, { note: 'A note' }, byStaff))],
  'change customer': [
    5,
    about(is('confirmed', 'in_service', 'completed', 'no_show'), (sale, { dice }) =>
      change(sale, editBooking, { customerId: someone(dice), wholeCart: true }, byStaff),
    ),
  ],
  undo: [8, about(is('in_service', 'completed', 'no_show'), (sale) => change(sale, undoStep, {}, byStaff))],
  waive: [
    4,
    about(
      (sale) => isSold(sale) && sale.terms.deposit,
      (sale, { dice }) =>
        change(sale, waiveBalance, { amount: dice.oneOf(undefined, 500), reason: 'A regular' }, byStaff),
    ),
  ],
  'pay for move': [
    14,
    about(mayPayToMove, ({ id, offeringId, time }, { dice, world }) => {
      if (!time) return undefined;
      const startsAt = time.startsAt + dice.oneOf(0, 30, 180) * MINUTE;
      const move =
        offeringId === 'cabin'
          ? { checkOut: Math.floor(time.endsAt / DAY) + dice.oneOf(1, 3) }
          : { startsAt, endsAt: startsAt + time.endsAt - time.startsAt + 30 * MINUTE };
      return {
        caller: CUSTOMER,
        writes: 'steps',
        send: ({ payForMove }, call) => payForMove.execute({ request: call, id, move }).then(pay(world)),
      };
    }),
  ],
};
