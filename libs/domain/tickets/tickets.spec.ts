import { ticketCard } from '#libs/notifications/cards.js';
import { translatorFor } from '#libs/notifications/translator.js';
import { faultIn, Journal, renumbered, START } from '../../../test/audit/journal.js';
import { DAY, HOUR, MINUTE } from '../../../test/support/catalogue.js';
import { ADMIN, eur, Till } from '../../../test/support/till.js';
import { CUSTOMER } from '../access/principal.js';
import { payForMove } from '../collecting/paid-move.js';
import { orRefusal, Refusal } from '../refusal.js';
import { cancelBooking, completeBooking, confirmBooking, markNoShow } from '../selling/actions.js';
import { editBooking, reduceBooking } from '../selling/amend.js';
import { moveBooking } from '../selling/move.js';
import { undoStep } from '../selling/undo.js';
import { checkIn, undoCheckIn } from './check-in.js';
import { replaceTickets } from '../selling/replace-tickets.js';
import { ticketsIn } from './ticket.js';

const DESK = { role: 'desk' };
const NAME = { id: 'name', label: 'Name', type: 'text', per: 'ticket', nameOnTicket: true };
const TYPES = [
  { id: 'adult', name: 'Adult', amount: 1_000 },
  { id: 'child', name: 'Child', amount: 400 },
];
let till, booking;

/** Three paid tickets, half an hour before the start. */
function buy(offering = {}, fields = {}) {
  till = new Till();
  const id = till.sell({ issuesTickets: true, price: eur(1_000), changeCutoffHours: 0, ...offering }, 600);
  booking = till.hold(id, { quantity: 3, ...fields });
  till.report(till.checkOut(booking), 'succeeded');
  till.now = till.startsAt - 30 * MINUTE;
}
beforeEach(() => buy());

const idOf = (number) => `${booking.id}-T${number}`;
const later = (ms, hours = 2) => ({
  startsAt: till.startsAt + ms,
  endsAt: till.startsAt + ms + hours * HOUR,
});
const numbers = () => ticketsIn(till.booking(booking)).map(({ number }) => number);
const refunded = () => till.refunds(booking).map(([amount]) => amount);
const undo = (number, scanId?) =>
  till.decide((context) => undoCheckIn(context, ADMIN, { ticketId: idOf(number), scanId }));

/** 'in', or why not. */
function scan(number, more = {}) {
  const made = { ticketId: idOf(number), by: 'door:1', ...more };
  const result = orRefusal(() => till.decide((context) => checkIn(context, ADMIN, made)));
  const refusal = result instanceof Refusal ? result : result.objection;
  return refusal ? (refusal.details.voidReason ?? refusal.code) : 'in';
}

describe('a ticket admits', () => {
  test.each([
    [-HOUR - 1, 'not_started'],
    [-HOUR, 'in'],
    [2 * HOUR - 1, 'in'],
    [2 * HOUR, 'over'],
  ])('from an hour before its start until its end: at %d ms, %s', (ms, expected) => {
    till.now = till.startsAt + ms;
    expect(scan(1)).toBe(expected);
  });

  test('from when its offering opens the doors', () => {
    buy({ doorsOpenMinutes: 0 });
    expect(scan(1)).toBe('not_started');
  });

  test('once on any day of a stay, and at any time if it is stock', () => {
    const checkIn = Math.floor(till.startsAt / DAY);
    const untimed = { startsAt: undefined, endsAt: undefined };
    buy(
      { timing: { type: 'nights' }, price: { ...eur(1_000), per: 'night' } },
      { ...untimed, checkIn, checkOut: checkIn + 3 },
    );
    expect(scan(1)).toBe('not_started');
    till.now += 2 * DAY;
    expect([scan(1), scan(1)]).toEqual(['in', 'already_checked_in']);

    buy({ timing: { type: 'stock' }, changeCutoffHours: undefined, returnDays: 30 }, untimed);
    expect([scan(1), scan(1)]).toEqual(['in', 'already_checked_in']);
    expect(till.refusal(cancelBooking, booking, {}, CUSTOMER)).toBe('already_started');
  });

  test('no more after a no-show, until that is undone, but still after a completion that keeps the time', () => {
    till.now = till.startsAt;
    till.ask(markNoShow, booking);
    expect(scan(1)).toBe('no_show');
    till.ask(undoStep, booking);
    till.ask(completeBooking, booking);
    expect(scan(1)).toBe('in');
  });
});

describe('a scan', () => {
  test('that is retried is no second scan, even after it has been undone', () => {
    expect([scan(1, { scanId: 'a' }), scan(1, { scanId: 'a' })]).toEqual(['in', 'in']);
    undo(1, 'another');
    expect(scan(1, { scanId: 'b' })).toBe('already_checked_in');
    undo(1, 'a');
    scan(1, { scanId: 'a' });
    expect(scan(1, { scanId: 'b' })).toBe('in');
    expect(till.events.filter(({ type }) => type === 'TicketCheckedIn')).toHaveLength(2);
  });

  test('that is sent after the show counts at its own time, and never at one to come', () => {
    buy({ freeWhenFinished: true });
    const scannedAt = till.now;
    scan(2, { scannedAt: till.now + DAY });
    till.now += DAY;
    till.ask(completeBooking, booking);

    expect([scan(1), scan(1, { scannedAt }), scan(1, { scannedAt })]).toEqual(['over', 'in', 'in']);
    expect(till.booking(booking).issued.map(({ checkIn }) => checkIn?.at)).toEqual([
      scannedAt,
      scannedAt,
      undefined,
    ]);
  });

  test.each([
    ['cancelled', 'ticket_void', () => till.ask(cancelBooking, booking, {}, CUSTOMER)],
    [
      'returned',
      'ticket_void',
      () => till.ask(reduceBooking, booking, { returnTickets: [idOf(1)] }, CUSTOMER),
    ],
    ['moved', 'not_started', () => till.ask(moveBooking, booking, later(DAY), CUSTOMER)],
  ])(
    'made with no network, of a ticket that is %s before it arrives, is reported once',
    (_, reason, happen) => {
      const offline = { scanId: 'a', scannedAt: till.now };
      happen();
      scan(1, offline);
      scan(1, offline);
      expect(till.booking(booking).wrongEntries).toEqual([
        { ticket: 1, at: till.now, by: 'door:1', scanId: 'a', reason },
      ]);
    },
  );
});

describe('once someone is in', () => {
  test.each([
    ['the customer', CUSTOMER, {}],
    ['a desk', DESK, {}],
    ['an admin on their behalf', ADMIN, { asCustomer: true }],
  ])('%s can give back only the tickets that are unused', (_, caller, wish) => {
    scan(3);
    const ask = (decision, input = {}) => till.refusal(decision, booking, { ...input, ...wish }, caller);
    const refusals = [
      ask(cancelBooking),
      ask(moveBooking, later(DAY)),
      ask(reduceBooking, { returnTickets: [idOf(3)] }),
    ];
    expect(refusals).toEqual(Array(3).fill('already_started'));

    expect(ask(reduceBooking, { quantity: 1 })).toBeUndefined();
    expect([numbers(), refunded(), scan(1), scan(3)]).toEqual([
      [3],
      [2_000],
      'withdrawn',
      'already_checked_in',
    ]);
  });

  test('a desk gets no further by naming the business as the cause', () => {
    scan(3);
    const ask = (decision, input) => till.refusal(decision, booking, { ...input, asCustomer: false }, DESK);
    expect([
      ask(cancelBooking, {}),
      ask(moveBooking, later(DAY)),
      ask(reduceBooking, { returnTickets: [idOf(3)] }),
    ]).toEqual(['already_started', 'forbidden', 'forbidden']);
  });

  test('a move that was being paid for is dropped, and its money goes back', () => {
    buy({ price: { ...eur(1_000), per: 'hour' } });
    const payment = till.open(
      till.ask(payForMove, booking, { ...later(DAY, 3), check() {} }, CUSTOMER).payment,
    );
    scan(1);
    till.report(payment, 'succeeded');
    expect([till.booking(booking).time, refunded()]).toEqual([later(0), [3_000]]);
  });

  test('a delay by staff lets nobody in twice, and another day lets all in again', () => {
    scan(1, { scanId: 'a' });
    till.ask(moveBooking, booking, later(10 * MINUTE));
    expect(scan(1)).toBe('already_checked_in');
    till.ask(moveBooking, booking, later(DAY));
    till.now += DAY;
    expect(scan(1)).toBe('in');
  });

  test('a ticket that staff give another type stays used', () => {
    buy({ ticketTypes: TYPES }, { quantity: 2, tickets: TYPES.map(({ id }) => ({ type: id, quantity: 1 })) });
    scan(2);
    till.ask(editBooking, booking, { tickets: [{ type: 'adult', quantity: 2 }] });
    expect([scan(1), scan(2), scan(3)]).toEqual(['in', 'withdrawn', 'already_checked_in']);
  });
});

describe('when a booking changes', () => {
  test('the chosen ticket goes with its name and its price, and the others keep theirs', () => {
    const tickets = [
      { type: 'adult', quantity: 2 },
      { type: 'child', quantity: 1 },
    ];
    buy(
      { ticketTypes: TYPES, questions: [NAME] },
      { tickets, answers: { name: ['Ann', 'Bo', 'Cy'] }, encrypt: (text) => text },
    );
    const left = () =>
      ticketsIn(till.booking(booking)).map(({ number, type, attendee }) => [number, type.id, attendee]);
    const [, bo, cy] = left();
    for (let times = 0; times < 2; times++)
      till.ask(reduceBooking, booking, { returnTickets: [idOf(1)] }, CUSTOMER);

    expect([left(), refunded()]).toEqual([[bo, cy], [1_000]]);
    expect(bo[2]).toContain('Bo');
    till.ask(reduceBooking, booking, { returnTickets: [idOf(2)] }, CUSTOMER);
    expect(left()).toEqual([cy]);
  });

  test.each([[[9]], [[1, 2, 3]]])('the tickets %j cannot be given back', (chosen) => {
    expect(till.refusal(reduceBooking, booking, { returnTickets: chosen.map(idOf) })).toBe('invalid_request');
  });

  test('a ticket that was given back stays void when the booking grows again', () => {
    till.ask(reduceBooking, booking, { quantity: 2 });
    till.ask(editBooking, booking, { quantity: 3 });
    expect([numbers(), scan(3), scan(4), scan(5)]).toEqual([[1, 2, 4], 'withdrawn', 'in', 'not_found']);
  });

  test('a move keeps the codes, which admit at the new time', () => {
    till.ask(moveBooking, booking, later(DAY), CUSTOMER);
    expect(scan(1)).toBe('not_started');
    till.now += DAY;
    expect(scan(1)).toBe('in');
  });

  test.each([
    ['it goes to another customer', () => till.ask(editBooking, booking, { customerId: 'bob' })],
    ['its tickets are replaced', () => till.ask(replaceTickets, booking)],
  ])('no old code admits once %s, not even after an undo, and a used ticket stays used', (_, happen) => {
    scan(2);
    happen();
    expect([numbers(), scan(1), scan(4), scan(5)]).toEqual([
      [5, 4, 6],
      'withdrawn',
      'already_checked_in',
      'in',
    ]);
    undo(4);
    expect([scan(2), scan(4)]).toEqual(['withdrawn', 'in']);
  });

  test('void tickets cannot be replaced', () => {
    till.ask(cancelBooking, booking);
    expect(till.refusal(replaceTickets, booking)).toBe('invalid_transition');
  });

  test('a move to an offering with no tickets voids them, and coming back revives none', () => {
    const { offeringId } = booking;
    till.ask(moveBooking, booking, { offeringId: till.sell({ price: eur(1_000) }, 9) });
    expect(scan(1)).toBe('withdrawn');
    till.ask(moveBooking, booking, { offeringId });
    expect([numbers(), scan(1)]).toEqual([[4, 5, 6], 'withdrawn']);
  });

  test('it never has more than 500 tickets, however it gets them', () => {
    expect(till.refusal(editBooking, booking, { quantity: 501 })).toBe('invalid_request');
    const crowd = till.hold(till.sell({}, 600), { quantity: 501 });
    expect(till.refusal(moveBooking, crowd, { offeringId: booking.offeringId })).toBe('invalid_request');
  });
});

test.each([
  [0, '00:00'],
  [30, 'Thu 10 January 2030, 23:30'],
])(
  'a ticket whose doors open %d minutes before midnight gives the date if it is another day',
  (doorsOpenMinutes, shown) => {
    buy({ doorsOpenMinutes });
    const { rows } = till.decide((context) => ticketCard(context, till.booking(booking), translatorFor()));
    expect(rows.find(([label]) => label === 'Doors open')[1]).toBe(shown);
  },
);

test.each([
  ['got in twice', 2],
  ['had been withdrawn', 1],
  ['was never issued', 4],
])('the verifier finds a ticket that %s', (fault, ticket) => {
  const journal = new Journal();
  journal.resource('hall', 9);
  journal.offering('play', { draws: [{ resourceId: 'hall' }], issuesTickets: true });
  const { id } = journal.hold({
    offeringId: 'play',
    quantity: 3,
    startsAt: START + HOUR,
    endsAt: START + 2 * HOUR,
  });
  journal.act(confirmBooking, id);
  journal.act(reduceBooking, id, { returnTickets: [`${id}-T1`] });
  journal.decide((context) => checkIn(context, ADMIN, { ticketId: `${id}-T2`, by: 'door:1' }));
  const last = journal.log.at(-1);
  const forged = { ...last, position: String(journal.log.length + 1), data: { ...last.data, ticket } };

  expect(faultIn(journal.log)).toBe('none');
  expect(faultIn(renumbered([...journal.log, forged]))).toContain(fault);
});
