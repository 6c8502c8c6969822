import { AxeBuilder } from '@axe-core/playwright';
import { eventually } from '../support/service.js';

export const PHONE = { viewport: { width: 390, height: 844 } };

/** As a link in the dashboard does, without loading its scripts again. */
const go = (page, path) =>
  page.evaluate(
    `history.pushState(null, '', ${JSON.stringify(path)}); dispatchEvent(new PopStateEvent('popstate'))`,
  );

/** Goes to an address with no page, so that the last page is never taken for the next. */
export async function leave(page) {
  await go(page, '/admin/nowhere');
  await page.waitForFunction(() => !document.querySelector('#content h1'));
}

export async function visit(page, path) {
  await leave(page);
  await go(page, path);
  await settled(page);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const dialog = (page) => page.getByRole('dialog');

/** By the start of its label, which may go on with an asterisk. */
export const field = (scope, label) => scope.getByLabel(new RegExp(`^${label}`)).and(scope.locator('input'));

/** The keys for a date, a time or both, in the order of the browser's own control, which is American. */
function keysFor(text) {
  const [, year, month, day, hour, minute] = /^(?:(\d{4})-(\d\d)-(\d\d))?T?(?:(\d\d):(\d\d))?$/.exec(text);
  const time = hour && `${String(hour % 12 || 12).padStart(2, '0')}${minute}${hour < 12 ? 'A' : 'P'}`;
  return [year && month + day + year, time].filter(Boolean).join('');
}

/** Replaces what a field holds, key by key. `fill()` sets it all at once, which hides a field that rewrites its text. */
export async function type(input, text) {
  // Finding a field costs more than typing in it, so it is found once.
  const { isTime, role } = await input.evaluate((element) => {
    const isTime = /date|time/.test(element.type);
    // A date or a time is entered at its first part only when it is focused afresh.
    if (isTime) element.blur();
    element.focus();
    if (!isTime) element.select();
    return { isTime, role: element.role };
  });
  const { keyboard } = input.page();
  await (text ? keyboard.type(isTime ? keysFor(text) : text) : keyboard.press('Backspace'));
  if (isTime) expect(await input.inputValue()).toBe(text);
  return { isChoice: role === 'combobox' };
}

/** Writes to `url` reach the service but their answers do not come back, until the function returned is called. */
export async function loseAnswers(page, url) {
  const lose = async (route) => {
    if (route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    // Not an abort, which the client would retry for several seconds before it gave up.
    await route.fulfill({ status: 500, body: '' });
  };
  // Taking the route away would let a request that is under way through, and `lose` would then fail.
  let isLosing = true;
  await page.route(url, (route) => (isLosing ? lose(route) : route.fallback()));
  return () => void (isLosing = false);
}

/** Two clicks as far apart as an impatient person's, which `dblclick()` is too quick to be. */
export async function clickTwice(target, gapMs = 150) {
  // The first click follows the target, which a late answer can still move. The second stays where the pointer is.
  await target.click();
  await target.page().waitForTimeout(gapMs);
  const { mouse } = target.page();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** A double click as the system reports one, whose second click comes when `between` has changed what is under the pointer. */
export async function doubleClickAround(target, between) {
  await target.click();
  await between();
  const { mouse } = target.page();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

export async function choose(scope, label, option) {
  const input = field(scope, label);
  await input.click();
  await input.page().getByRole('option', { name: option }).click();
}

/** Waits until an element's text has this in it. */
export const expectText = (locator, text) =>
  eventually(async () => expect(await locator.innerText()).toContain(text));

export const settled = (page) =>
  page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('[aria-label=Loading], [aria-busy=true]'),
  );

export async function expectAccessible(page, { except = ':not(*)' } = {}) {
  // Sending axe to a page costs more than running it, so it is sent once.
  const axeSource = (await page.evaluate('!!window.axe')) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .exclude(except)
    // The slowest rule, and it never finds anything serious.
    .options({ resultTypes: ['violations'], preload: false, rules: { region: { enabled: false } } })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id} ${html}`));
  expect(serious).toEqual([]);
}

/** How far the page, or a table or dialog in it, would have to be scrolled sideways. */
export const overflowOf = (page) =>
  page.evaluate(() => {
    const boxes = [...document.querySelectorAll('html, div:has(> table), [role=dialog]')];
    return Math.max(...boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
  });

/** The buttons and links that are cut off at the side of the screen or of their panel. */
export const hiddenControlsOf = (page) =>
  page.locator(':is(main, [role=dialog]) :is(button, a):visible').evaluateAll((controls) =>
    controls
      .filter((control) => {
        // Tabs and the calendar's bars scroll within their own strip.
        if (control.closest('[role=tablist], [data-scrolls]')) return false;
        const { left, right } = control.getBoundingClientRect();
        const frame = (control.closest('section') ?? document.body).getBoundingClientRect();
        return left < frame.left - 1 || right > Math.min(frame.right, innerWidth) + 1;
      })
      .map((control) => control.textContent),
  );

/** Types into each field in turn, by its label. In a drop-down, Enter then takes what was found. */
export async function typeAll(scope, values) {
  for (const [label, text] of Object.entries(values)) {
    const input = field(scope, label).filter({ visible: true }).last();
    if ((await type(input, text)).isChoice) await input.page().keyboard.press('Enter');
  }
}

export const toggle = (scope, name) =>
  scope.getByRole('switch', { name: new RegExp(`^${name}`) }).press('Space');

export const panel = (page, name) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

/** Waits for a message about a write, and dismisses it so that it is not taken for the next. */
export async function expectNotice(page, text) {
  const notice = page.locator('.mantine-Notification-root', { hasText: text });
  await button(notice, 'Dismiss').click();
  await notice.waitFor({ state: 'detached' });
}

export async function save(page, noun) {
  await button(page, `Save ${noun}`).click();
  await expectNotice(page, `The ${noun} was saved`);
}
