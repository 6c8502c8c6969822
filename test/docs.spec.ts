import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { REFUSAL_CODES } from '#libs/domain/refusal.js';
import { sell } from './support/catalogue.js';
import { ADMIN_KEY, startService } from './support/service.js';

const read = (page) => readFileSync(page, 'utf8');
const allOf = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found);

describe('the examples', () => {
  let service;
  beforeAll(async () => (service = await startService()));
  afterAll(() => service.stop());

  async function linesPrintedBy(program, flags, script) {
    const args = [...flags, script.replace('http://127.0.0.1:3000', service.origin)];
    const { stdout } = await promisify(execFile)(program, args, {
      env: { PATH: process.env.PATH, KEY: ADMIN_KEY },
    });
    return stdout.trim().split('\n');
  }

  test('of the storefront guide print what their comments say', async () => {
    const script = allOf(/```js\n(.*?)```/gs, read('docs/storefront.md')).join('\n');

    const printed = await linesPrintedBy(process.execPath, ['--input-type=module', '--eval'], script);

    expect(printed).toEqual(allOf(/^console\.log.*; \/\/ (.*)$/gm, script));
  });

  test('of the README hold, confirm and list a booking, and show availability fall', async () => {
    const [script] = allOf(/```sh\n(api\(\).*?)```/gs, read('README.md'));

    const printed = await linesPrintedBy('sh', ['-c'], script);

    const [, , confirmed, list, availability] = printed.map((line) => JSON.parse(line));
    expect(confirmed.status).toBe('confirmed');
    expect(list.items).toEqual([confirmed]);
    expect(availability.segments.map(({ available }) => available)).toEqual([2, 1, 2]);
  });

  test('of the public API buy what is published', async () => {
    const timing = { type: 'grid', durationMinutes: 60, stepMinutes: 60 };
    const offeringId = await sell(service.api, {
      timing,
      channels: ['site'],
      price: { amount: 2000, currency: 'EUR' },
    });
    const [script] = allOf(/```js\n(.*?)```/gs, read('docs/reference/public-api.md'));

    const flags = ['--input-type=module', '--eval'];
    const printed = await linesPrintedBy(process.execPath, flags, script.replace('tennis', offeringId));

    expect(printed).toEqual(allOf(/^console\.log.*; \/\/ (.*)$/gm, script));
  });
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name)),
  ];
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      allOf(/\]\((?!https?:)([^)]+)\)/g, read(page))
        .filter((link) => {
          const [path, anchor] = link.split('#');
          const target = path ? join(dirname(page), path) : page;
          if (!existsSync(target)) return true;
          return (
            anchor &&
            !allOf(/^#+ (.*)$/gm, read(target))
              .map(anchorOf)
              .includes(anchor)
          );
        })
        .map((link) => `${page}: ${link}`),
    );

  expect(broken).toEqual([]);
});

test('the page on the API explains every refusal', () => {
  const page = read('docs/reference/api.md');

  expect(REFUSAL_CODES.filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});
