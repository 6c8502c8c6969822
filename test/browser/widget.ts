/** The widget, in pages that another site serves: `localhost`, where the service is at 127.0.0.1. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { eventually } from '../support/service.js';
import { dashboard } from './dashboard.js';
import { button, link } from './support.js';
import { bookingsOf, eur, giveDetails, heading, publish, TEN } from './visitor.js';

const pages = new Map();
const host = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html').end(pages.get(url) ?? ''),
);

function serve(html) {
  const path = `/${pages.size}`;
  pages.set(path, `<!doctype html><title>A club</title>${html}`);
  return `http://localhost:${host.address().port}${path}`;
}

const tag = (attributes = '') =>
  `<script src="${dashboard.service.origin}/embed.js" ${attributes} async></script>`;

const show = (name) => publish({ name, timing: { type: 'slots', slots: [TEN] } });

/** What Chrome's setting "Block third-party cookies" does: a frame gets no cookies, and its storage throws. */
async function openWithoutThirdParties(address) {
  const page = await dashboard.openApart('about:blank', { key: null });
  await page.addInitScript(() => {
    if (window.origin === location.ancestorOrigins[0] || window === top) return;
    const deny = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: deny });
    Object.defineProperty(document, 'cookie', { get: () => '', set() {} });
  });
  await page.goto(address);
  return page;
}

const expectFitted = (iframe) =>
  eventually(async () => {
    const content = await iframe.contentFrame().locator('body').boundingBox();
    expect((await iframe.boundingBox()).height).toBe(Math.ceil(content.height));
  });

describe('the widget', () => {
  beforeAll(() => once(host.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => host.close());

  test('loads twice on one page, and each keeps the height of its own content', async () => {
    const [concert, lecture] = [await show('Concert'), await publish({ name: 'Lecture' })];
    const page = await openWithoutThirdParties(
      serve(`<body>${tag(`data-offering="${concert}" data-title="First"`)}
        ${tag(`data-offering="${lecture}" data-title="Second" data-lang="de" data-theme="dark"`)}`),
    );
    const [first, second] = [page.getByTitle('First'), page.getByTitle('Second')];
    await heading(first.contentFrame(), 'Concert');
    await heading(second.contentFrame(), 'Lecture');
    expect(await link(first.contentFrame(), 'Everything we offer').count()).toBe(0);
    await second.contentFrame().locator('html[lang^=de][data-theme=dark]').waitFor();
    await expectFitted(first);
    const before = (await first.boundingBox()).height;

    await first.contentFrame().getByRole('radio').check();
    await button(first.contentFrame(), 'Reserve').waitFor();
    await expectFitted(first);
    await second.scrollIntoViewIfNeeded();
    await expectFitted(second);
    const after = (await first.boundingBox()).height;
    expect(after).toBeGreaterThan(before);

    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('message', resolve);
          postMessage({ holdfast: 'height', pixels: 1, path: '/' }, '*');
        }),
    );
    expect((await first.boundingBox()).height).toBe(after);
  });

  test('sells with third-party cookies blocked, and takes the payment outside the frame', async () => {
    const id = await show('Recital');
    const page = await openWithoutThirdParties(serve(tag()));
    const frame = page.getByTitle('Booking').contentFrame();
    await link(frame, /Recital/).click();
    await frame.getByRole('radio').check();
    expect(await bookingsOf(id)).toEqual([]);
    expect(page.frames()[1].url()).toContain('theme=light');
    await button(frame, 'Reserve').click();

    await giveDetails(page);
    expect(new URL(page.url()).origin).toBe(dashboard.service.origin);
    await button(page, 'Continue to payment').click();
    await button(page, 'Pay €40.00').click();
    await heading(page, 'Your booking is confirmed');
    expect(await bookingsOf(id)).toMatchObject([{ ...TEN, status: 'confirmed', paid: eur(4_000) }]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test("goes on in a new tab from within a site builder's own frame", async () => {
    const id = await show('Reading');
    const inner = serve(`<body>${tag(`data-offering="${id}"`)}`);
    const allowed = 'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox';
    const page = await openWithoutThirdParties(
      serve(`<iframe src="${inner}" sandbox="${allowed}" width="900" height="700"></iframe>`),
    );
    const frame = page.frameLocator('iframe').frameLocator('iframe');
    await frame.getByRole('radio').check();
    const [tab] = await Promise.all([page.context().waitForEvent('page'), button(frame, 'Reserve').click()]);
    await heading(tab, 'Complete your booking');
    expect(await bookingsOf(id)).toMatchObject([TEN]);
  });

  test.each([
    ['/book', '*'],
    ['/book/anything', '*'],
    ['/book/my/cart', "'none'"],
    ['/book/my/bookings', "'none'"],
    ['/guest/a-token', "'none'"],
    ['/admin/site', "'none'"],
  ])('lets %s be framed by %s', async (path, ancestors) => {
    const { headers } = await fetch(dashboard.service.origin + path);
    expect(/frame-ancestors ([^;]+)/.exec(headers.get('content-security-policy'))[1]).toBe(ancestors);
    expect(headers.has('x-frame-options')).toBe(ancestors !== '*');
  });
});
