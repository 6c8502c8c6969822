import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { ADMIN_KEY, eventually, startService } from '../support/service.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];

export const PHONE = { viewport: { width: 390, height: 844 } };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    NAMES.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('These tests need Chromium. Install it, or set CHROMIUM to its path.');
  return found;
}

/**
 * One service and one browser for a file. A test fails if its pages log an error, break the content
 * security policy or get a refusal that the test did not list in `refusals`.
 */
export function useDashboard(env = {}) {
  const dashboard = { service: undefined, api: undefined, open };
  let browser, contexts, faults;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE });
    dashboard.service = await startService({ env });
    dashboard.api = dashboard.service.api.ok;
  });
  afterAll(() => Promise.all([browser?.close(), dashboard.service?.stop()]));
  beforeEach(() => {
    [contexts, faults] = [[], []];
  });
  afterEach(async () => {
    const seen = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen).toEqual([]);
  });

  /** The browser's zone is far from every resource's, so that a time shown in the wrong one is noticed. */
  async function open(path, { key = ADMIN_KEY, refusals = [], ...options } = {}) {
    const context = await browser.newContext({
      baseURL: dashboard.service.origin,
      viewport: { width: 1440, height: 900 },
      timezoneId: 'Pacific/Auckland',
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...options,
    });
    contexts.push(context);
    if (key) await context.request.post('/v1/session', { data: { key } });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
    page.on('console', (message) => {
      const status = Number(/responded with a status of (\d+)/.exec(message.text())?.[1]);
      if (message.type() === 'error' && !refusals.includes(status))
        faults.push(`${message.text()} ${message.location().url}`);
    });
    await page.goto(path);
    return page;
  }

  return dashboard;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const dialog = (page) => page.getByRole('dialog');

/** By the start of its label, which may go on with an asterisk. */
export const field = (scope, label) => scope.getByLabel(new RegExp(`^${label}`)).and(scope.locator('input'));

export async function choose(page, label, option) {
  await field(page, label).click();
  await page.getByRole('option', { name: option }).click();
}

/** Waits until an element's text has this in it. */
export const expectText = (locator, text) =>
  eventually(async () => expect(await locator.innerText()).toContain(text));

export async function settled(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.locator('[aria-label=Loading], [aria-busy=true]').first().waitFor({ state: 'detached' });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${page.url()} ${id} ${html}`));
  expect(serious).toEqual([]);
}

export const overflowOf = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');
