import type { Principal } from '#libs/domain/access/principal.js';
import { reduceBooking } from '#libs/domain/selling/amend.js';
import { replaceTickets } from '#libs/domain/selling/replace-tickets.js';
import { HOUR, MINUTE } from '#libs/domain/time.js';
import type { Sale } from '../model/sales.js';
import type { Dice } from '../shared/dice.js';
import { about, change, type CommandTable, is } from './command.js';

const DOOR: Principal = { role: 'door' };

const isTicketed = (sale: Sale) => sale.terms.issuesTickets && is('confirmed', 'in_service')(sale);

const isSoon = (sale: Sale) =>
  isTicketed(sale) &&
  (!sale.time || (sale.time.startsAt < Date.now() + 12 * HOUR && Date.now() < sale.time.endsAt));

/** Now and then one that it never had, or no longer has. */
const aTicket = ({ id, quantity }: Sale, dice: Dice) =>
  `${id}-T${dice.between(1, quantity + dice.oneOf(0, 0, 1))}`;

/** There are few for each ticket, so that some scans are retries of earlier ones. */
const aScan = (sale: Sale, dice: Dice) => {
  const ticketId = aTicket(sale, dice);
  return { ticketId, scanId: `${ticketId}-${dice.between(1, 4)}` };
};

export const TICKET_COMMANDS: CommandTable = {
  scan: [
    25,
    about(isSoon, (sale, { dice }) => {
      const scan = aScan(sale, dice);
      return { caller: DOOR, send: ({ checkIn }, request) => checkIn.execute({ request, scan }) };
    }),
  ],
  'send offline scan': [
    8,
    about(isSoon, (sale, { dice }) => {
      const scan = { ...aScan(sale, dice), scannedAt: Date.now() + dice.between(-90, 5) * MINUTE };
      // One that is refused is recorded too.
      return {
        caller: DOOR,
        writes: 'steps',
        send: ({ checkIn }, request) => checkIn.execute({ request, scan }),
      };
    }),
  ],
  'undo scan': [
    6,
    about(isSoon, (sale, { dice }) => {
      const ticketId = aTicket(sale, dice);
      return { caller: DOOR, send: ({ undoCheckIn }, request) => undoCheckIn.execute({ request, ticketId }) };
    }),
  ],
  'replace tickets': [4, about(isTicketed, (sale) => change(sale, replaceTickets, {}))],
  'return ticket': [
    4,
    about(
      (sale) => isTicketed(sale) && sale.quantity > 1,
      (sale, { dice }) => change(sale, reduceBooking, { returnTickets: [aTicket(sale, dice)] }),
    ),
  ],
};
