/** How fields read what is typed: numbers, money, choices and times. */
import fc from 'fast-check';
import { at } from '../support/catalogue.js';
import { edit, price } from './editor.js';
import { button, field, save, toggle, type, typeAll } from './support.js';

async function press(input, ...keys) {
  for (const key of keys) await input.press(key);
}

test('a number that is corrected key by key is saved as it is shown', async () => {
  const { page, saved } = await edit('offering', { price, tax: { percent: 7.5, included: true } });
  await press(field(page, 'Amount'), 'End', 'Backspace', 'Backspace', '5', '0');
  await press(field(page, 'Tax rate'), 'End', 'Backspace', '7');
  expect(await field(page, 'Amount').inputValue()).toBe('19.50');
  await save(page, 'offering');
  expect(await saved()).toMatchObject({ price: { amount: 1_950 }, tax: { percent: 7.7 } });

  await typeAll(page, { Currency: 'RWF', Amount: '80000' });
  await press(field(page, 'Amount'), 'Home', 'Delete', '9');
  await save(page, 'offering');
  expect((await saved()).price).toMatchObject({ amount: 90_000, currency: 'RWF' });
});

test('no run of keys makes a money field rewrite its text or move the caret', async () => {
  const { page } = await edit('offering', { price });
  const keys = fc.constantFrom(...'0019., ', 'Backspace', 'Backspace', 'Delete', 'ArrowLeft', 'Home', 'End');
  // The browser's own behaviour, in a field that holds plain text, is the model.
  const [money, plain] = [field(page, 'Amount'), field(page, 'Name')];
  for (const run of fc.sample(fc.array(keys, { minLength: 6, maxLength: 10 }), { seed: 1, numRuns: 4 })) {
    const states = [];
    for (const input of [money, plain]) {
      await type(input, '19.99');
      for (const key of run) await page.keyboard.press(key);
      states.push(await input.evaluate(({ value, selectionStart }) => [value, selectionStart]));
    }
    expect(states[0]).toEqual(states[1]);
  }
});

test('separators are read as they were meant, and an amount that could be two is asked about', async () => {
  const { page, saved } = await edit('offering', { price });
  for (const [text, amount] of [
    ['1,200', 120_000],
    ['€ 1.200,50', 120_050],
  ]) {
    await type(field(page, 'Amount'), text);
    await save(page, 'offering');
    expect((await saved()).price.amount).toBe(amount);
  }
  await type(field(page, 'Amount'), '2.500');
  await page.keyboard.press('Enter');
  await page.getByText('Which did you mean?').waitFor();
  expect((await saved()).price.amount).toBe(120_050);
  await button(page, '2500').click();
  await save(page, 'offering');
  expect((await saved()).price.amount).toBe(250_000);
});

test('another currency keeps the figures, even of a section that is off, and rounds none', async () => {
  const addOns = [{ id: 'towel', name: 'Towel', amount: 300 }];
  const { page, saved } = await edit('offering', { price, deposit: { amount: 500 }, addOns });
  await toggle(page, 'Deposit');
  await typeAll(page, { Currency: 'jp' });
  await toggle(page, 'Deposit');
  await button(page, 'Save offering').click();
  await page.getByText('Use a whole number').waitFor();
  await typeAll(page, { Amount: '45.00' });
  await save(page, 'offering');
  expect(await saved()).toMatchObject({
    price: { amount: 45, currency: 'JPY' },
    deposit: { amount: 5 },
    addOns: [{ amount: 3 }],
  });
});

test('the choice that shows is the one that is saved, and Enter in a drop-down sends nothing', async () => {
  const { page, saved } = await edit('resource', {});
  const zone = field(page, 'Time zone');
  for (const [text, name] of [
    ['New York', 'America/New_York'],
    ['kolkata', 'Asia/Kolkata'],
    ['Kyiv', 'Europe/Kyiv'],
  ]) {
    await typeAll(page, { 'Time zone': text });
    expect(await zone.inputValue()).toContain(name);
  }
  await type(zone, 'Atlantis');
  await zone.press('Enter');
  await button(page, 'Save resource').click();
  await page.getByText('Choose one from the list').waitFor();
  expect((await saved()).timeZone).toBe('UTC');

  await type(zone, 'Kigali');
  await save(page, 'resource');
  expect((await saved()).timeZone).toBe('Africa/Kigali');
});

test('a typed time stays when the zone is chosen afterwards, and one that the clocks skip or repeat is asked about', async () => {
  const { page, saved } = await edit('resource', {});
  await button(page, 'Add closure').click();
  await typeAll(page, { From: '2080-03-31T02:30', Until: '2080-10-27T02:30', 'Time zone': 'Madrid' });
  expect(await field(page, 'From').inputValue()).toBe('2080-03-31T02:30');
  await button(page, 'Save resource').click();
  await page.getByText('The clocks skip this time').waitFor();
  await typeAll(page, { From: '2080-06-03T12:00' });
  await page.getByRole('radio').last().check();
  await save(page, 'resource');
  expect((await saved()).closures).toEqual([{ startsAt: at('10:00'), endsAt: at('01:30', '2080-10-27') }]);
});
