import { between, HOUR } from '../../../test/support/catalogue.js';
import { ADMIN, Shop, verdict } from '../../../test/support/shop.js';
import { confirmBooking, submitBooking } from '../selling/actions.js';
import { reduceBooking } from '../selling/amend.js';
import { answerQuestions } from '../selling/answering.js';
import { moveBooking } from '../selling/move.js';
import { joinBooking } from '../selling/participants.js';
import { answerIn } from './answers.js';
import { Questions } from './question.js';

const encrypt = (plain) => plain;
const TIME = between('10:00', '11:00');
const AGREE = { id: 'agree', label: 'I agree', type: 'consent', required: true };
const NAME = { id: 'name', label: 'Name', type: 'text', per: 'ticket' };

function asking(questions, offering = {}) {
  const shop = new Shop().sell('class', { questions, ...offering }, { capacity: 9 });
  return {
    shop,
    hold: (answers?, fields?) => shop.hold('class', { ...TIME, answers, encrypt, ...fields }),
    answer: (booking, answers, caller?) => shop.act(answerQuestions, booking, { answers, encrypt }, caller),
  };
}

const valuesOf = ({ answers }) => answers.map(({ value, ticket }) => [ticket, answerIn(value)]);

test.each([
  [{ type: 'text' }, ['Knee'], [' ', 'x'.repeat(2_001), 'a\0', 1, ['Knee']]],
  [{ type: 'choice', choices: ['Left', 'Right'] }, ['Left'], ['left', true]],
  [{ type: 'number' }, [0, -1.5], ['1']],
  [{ type: 'date' }, ['1904-02-29'], ['1900-02-29', '1/6/1990', 1990]],
  [{ type: 'consent' }, [true, false], ['yes']],
  [{ type: 'consent', required: true }, [true], [false]],
  [{ type: 'text', per: 'ticket' }, [['Ada'], [null]], ['Ada', ['Ada', 'Bo'], ['x'.repeat(201)]]],
])('%j takes only answers of its kind', (question, good, bad) => {
  const { hold } = asking([{ id: 'q', label: 'Q', ...question }]);
  expect(good.filter((q) => verdict(() => hold({ q })) !== 'ok')).toEqual([]);
  expect(bad.filter((q) => verdict(() => hold({ q })) !== 'invalid_request')).toEqual([]);
  expect(() => hold({ other: 'x' })).toThrow('answers.other: No such question is asked');
});

test.each([
  ['one id twice', [AGREE, AGREE]],
  ['a choice of nothing', [{ ...NAME, type: 'choice' }]],
  ['choices for text', [{ ...NAME, choices: ['A'] }]],
  [
    'too much wording',
    Array.from({ length: 11 }, (_, n) => ({ ...NAME, id: `q${n}`, label: 'x'.repeat(500) })),
  ],
])('an offering cannot ask %s', (_, questions) => expect(Questions.safeParse(questions).success).toBe(false));

test('a customer gets no booking without what is required, and staff may ask later', () => {
  const { shop, hold } = asking([AGREE, { ...NAME, required: true }]);
  const confirm = (booking, caller?) => verdict(() => shop.act(confirmBooking, booking, {}, caller));
  expect(confirm(hold({ agree: true, name: ['Ada'] }, { quantity: 2 }))).toBe('answers_required');
  expect(confirm(hold({ agree: true, name: ['Ada', 'Bo'] }, { quantity: 2 }))).toBe('ok');
  expect(confirm(hold(), ADMIN)).toBe('answers_required');
  expect(shop.act(confirmBooking, hold(), { payLater: true }, ADMIN).status).toBe('confirmed');
  expect(shop.act(joinBooking, hold(undefined, { fillTarget: 1 }), { customerId: 'a' }).status).toBe('held');
  const vetted = asking([AGREE], { approval: {} });
  expect(verdict(() => vetted.shop.act(submitBooking, vetted.hold()))).toBe('answers_required');
});

test('a customer changes answers until the start, but takes back none that is required; staff may do both', () => {
  const { shop, hold, answer } = asking([AGREE, NAME]);
  const booking = shop.act(confirmBooking, hold({ agree: true }));
  expect(verdict(() => answer(booking, { agree: null }))).toBe('invalid_request');
  answer(booking, { name: ['Ada'] });
  const written = shop.events.length;
  answer(booking, { name: ['Ada'] });
  expect(shop.events).toHaveLength(written);
  shop.now += 10 * HOUR;
  expect(verdict(() => answer(booking, { name: ['Bo'] }))).toBe('already_started');
  expect(valuesOf(answer(booking, { agree: null, name: ['Bo'] }, ADMIN))).toEqual([[0, 'Bo']]);
});

test('an answer stays with its ticket when another is returned', () => {
  const ticketTypes = ['adult', 'child'].map((id) => ({ id, name: id, amount: 0 }));
  const { shop, hold } = asking([NAME], { ticketTypes, price: { amount: 0, currency: 'EUR' } });
  const tickets = (adults) => [
    { type: 'adult', quantity: adults },
    { type: 'child', quantity: 1 },
  ];
  const held = hold({ name: ['Ada', 'Bo', 'Kid'] }, { tickets: tickets(2), quantity: undefined });
  const reduced = shop.act(reduceBooking, shop.act(confirmBooking, held), { tickets: tickets(1) });
  expect(valuesOf(reduced)).toEqual([
    [0, 'Ada'],
    [1, 'Kid'],
  ]);
});

test('consent to one wording is no consent to another offering’s', () => {
  const { shop, hold } = asking([AGREE, NAME]);
  shop
    .sell('same', { questions: [AGREE] })
    .sell('other', { questions: [{ ...AGREE, label: 'I waive all claims' }] });
  const booking = shop.act(confirmBooking, hold({ agree: true, name: ['Ada'] }));
  const moveTo = (offeringId, caller?) => shop.act(moveBooking, booking, { offeringId }, caller);
  expect(verdict(() => moveTo('other'))).toBe('answers_required');
  expect(valuesOf(moveTo('same'))).toEqual([
    [undefined, true],
    [0, 'Ada'],
  ]);
  const moved = moveTo('other', ADMIN);
  expect(valuesOf(moved)).toEqual([[0, 'Ada']]);
  expect(moved.terms.questions.map(({ label }) => label)).toEqual(['I waive all claims', 'Name']);
});
