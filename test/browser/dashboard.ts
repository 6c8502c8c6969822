/**
 * One service, one browser and one tab for a spec file, because each costs more than most tests. A test fails if its
 * pages log an error, break the content security policy or get a refusal that it did not list in `refusals`.
 */
import { ADMIN_KEY, startService } from '../support/service.js';
import { launchChromium } from './chromium.js';
import { field, leave, visit } from './support.js';

const WIDE = { width: 1280, height: 720 };

/** With no graphics card, spinners and a blinking caret keep a core busy, and a click waits for its target to stop moving. */
function stopAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '*, ::before, ::after { animation: none !important; transition: none !important; caret-color: transparent !important }',
  );
  document.adoptedStyleSheets = [sheet];
}

export const dashboard = { service: undefined, api: undefined, open, openApart };

const refusalsOf = new Map();
const faults = [];
let browser, tab;

beforeAll(async () => {
  const launching = launchChromium();
  await Promise.all([
    launching.then((launched) => (browser = launched)),
    startService({ env: { WEBHOOKS_ALLOW_PRIVATE: 'true' } }).then((service) =>
      Object.assign(dashboard, { service, api: service.api.ok }),
    ),
  ]);
  tab = await openApart('/admin', { key: null });
});

afterAll(() => Promise.all([browser?.close(), dashboard.service?.stop()]));

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context !== tab.context() && context.close()));
  await tab.unrouteAll();
  await signOut().catch(async (error) => {
    // The tests that follow would each wait in vain on this tab.
    tab = await openApart('/admin', { key: null });
    throw error;
  });
  expect(faults.splice(0)).toEqual([]);
});

/** Signing out drops all that the tab has read, so the next test starts afresh without loading it again. */
async function signOut() {
  if (await field(tab, 'API key').count()) return;
  await leave(tab);
  // A read that is under way may find the session gone.
  refusalsOf.get(tab).push(401);
  for (const name of ['Dismiss', 'Sign out']) {
    await tab.locator(`[aria-label="${name}"]`).evaluateAll((all) => all.forEach((each) => each.click()));
  }
  await field(tab, 'API key').waitFor();
}

/** Signs in on the shared tab. */
async function open(path, { key = ADMIN_KEY, refusals = [], viewport = WIDE, colorScheme = 'light' } = {}) {
  await tab.setViewportSize(viewport);
  await tab.emulateMedia({ colorScheme });
  await leave(tab);
  await field(tab, 'API key').click();
  await tab.keyboard.insertText(key);
  await tab.keyboard.press('Enter');
  await tab.locator('#content').waitFor();
  refusalsOf.set(tab, [...refusals]);
  await visit(tab, path);
  return tab;
}

/** A tab with its own cookies: for a second person, or a test that alters its tab. */
async function openApart(path, { key = ADMIN_KEY, refusals = [], viewport = WIDE, locale = 'en-GB' } = {}) {
  const context = await browser.newContext({
    baseURL: dashboard.service.origin,
    viewport,
    // Far from every resource's zone, so that a time shown in the wrong one is noticed.
    timezoneId: 'Pacific/Auckland',
    locale,
    reducedMotion: 'reduce',
  });
  if (key) await context.request.post('/v1/session', { data: { key } });
  await context.addInitScript(stopAnimations);
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.BROWSER_PATIENCE_MS ?? 30_000));
  refusalsOf.set(page, refusals);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) =>
    dialog.type() === 'beforeunload'
      ? dialog.accept()
      : faults.push(`A script opened a dialog: ${dialog.message()}`),
  );
  page.on('console', (message) => {
    const status = Number(/responded with a status of (\d+)/.exec(message.text())?.[1]);
    if (message.type() === 'error' && !refusalsOf.get(page).includes(status))
      faults.push(`${message.text()} ${message.location().url}`);
  });
  await page.goto(path);
  return page;
}
