import { between, holdOf } from '../support/catalogue.js';
import { dashboard } from './dashboard.js';
import { bookingsOf, read, sale } from './desk.js';
import {
  button,
  dialog,
  expectNotice,
  expectText,
  field,
  link,
  panel,
  save,
  toggle,
  type,
  typeAll,
} from './support.js';

const shoot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });

test('staff add a question, book with answers, change one beside a colleague, and find the booking on the customer’s page', async () => {
  const { api } = dashboard;
  const questions = [
    { id: 'born', label: 'Date of birth', type: 'date' },
    { id: 'weight', label: 'Weight', type: 'number' },
    { id: 'agree', label: 'Agrees to treatment', type: 'consent', required: true },
  ];
  const id = await sale({ name: 'Intake', questions, metadata: { code: 'P1' } }, { capacity: 4 });
  const page = await dashboard.open(`/admin/offerings/edit/${id}`, { refusals: [412] });
  const editor = panel(page, 'Questions');
  await button(editor, 'Add question').click();
  await typeAll(editor, {
    Question: 'Side',
    'Id in the API': 'side',
    'Kind of answer': 'One of',
    Asked: 'For each',
  });
  for (const [index, text] of ['Left', 'Right'].entries())
    await type(field(editor, 'Choice').nth(index), text);
  await shoot(page, 'questions');
  await save(page, 'offering');
  expect(await api.get(`/v1/offerings/${id}`)).toMatchObject({
    questions: [...questions, { id: 'side', type: 'choice', choices: ['Left', 'Right'], per: 'ticket' }],
    metadata: { code: 'P1' },
  });

  await link(page.locator('nav'), 'Bookings').click();
  await button(page, 'New booking').click();
  await typeAll(dialog(page), {
    Offering: 'Intake',
    Quantity: '2',
    Starts: '2080-06-03T10:00',
    Ends: '2080-06-03T11:00',
  });
  await typeAll(dialog(page), {
    Customer: 'Pat Example',
    'Date of birth': '1990-06-01',
    'Side \\(ticket 2': 'Right',
  });
  await shoot(page, 'answering');
  await button(dialog(page), 'Book').click();
  await expectText(panel(page, 'Answers'), 'Still to be answered');
  const [booking] = await bookingsOf(id);
  expect(booking.answers).toEqual({ born: '1990-06-01', weight: null, agree: null, side: [null, 'Right'] });

  await button(page, 'Edit answers').click();
  await toggle(dialog(page), 'Agrees');
  await api.patch(`/v1/bookings/${booking.id}/answers`, { answers: { weight: 71.5 } });
  await button(dialog(page), 'Save').click();
  await expectText(dialog(page).getByRole('alert'), 'weight');
  await button(dialog(page), 'Save').click();
  await expectNotice(page, 'The answers were saved');
  await expectText(panel(page, 'Answers'), 'Yes');
  await shoot(page, 'answers');
  expect((await read(booking)).answers).toEqual({ ...booking.answers, weight: 71.5, agree: true });

  const match = await api.post('/v1/holds', holdOf(id, between('12:00', '13:00')));
  await api.post(`/v1/bookings/${match.id}/join`, { customerId: booking.customerId });
  await link(page, booking.customerId).click();
  await expectText(panel(page, 'Bookings'), booking.reference);
  await expectText(panel(page, 'Joined as a participant'), match.reference);
  await shoot(page, 'customer');
});
