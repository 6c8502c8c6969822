import { gzipSync } from 'node:zlib';
import { LineWriter } from './checked-lines.js';
import { readLogFile, writeLogFile } from './log-file.js';
import { Sealer } from './seal.js';

const event = (version, name = 'Court') => ({
  stream: 'resource-court',
  version,
  type: 'ResourceDefined',
  recordedAt: 1_000 + version,
  actor: 'admin:test',
  requestId: `r${version}`,
  data: { name, capacity: 1 },
});
const APPENDS = [[event(1, 'Süd \u2028 "1" 🎾\n'), event(2)], [event(3)]];

let text = '';
let lines;
beforeAll(async () => {
  const stored = APPENDS.map((events) => events.map((each) => ({ position: String(each.version), ...each })));
  for await (const part of writeLogFile([stored], true, new Sealer())) text += part;
  lines = text.split('\n');
});

/** In chunks so small that they split characters. */
async function read(content) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / 3) }, (_, n) =>
    bytes.subarray(3 * n, 3 * n + 3),
  );
  const file = await readLogFile(chunks);
  const appends = [];
  for await (const events of file.appends) appends.push(events.map(({ line, ...rest }) => rest));
  return { sandbox: file.sandbox, appends };
}

const complaint = (content) => read(content).then(() => 'accepted', String);

test('a log comes back as it was, in the same appends', async () => {
  expect(await read(text)).toEqual({ sandbox: true, appends: APPENDS });
});

test('a byte order mark, CRLF, blank lines, spacing and the order of keys change nothing', async () => {
  const resaved = `\ufeff${text.replaceAll('\n', '\r\n\r\n').replaceAll('":', '": ')}`;
  expect((await read(resaved)).appends).toEqual(APPENDS);
  const reordered = text.replaceAll('"name":"Court","capacity":1', '"capacity":1,"name":"Court"');
  expect([reordered === text, (await read(reordered)).appends]).toEqual([false, APPENDS]);
  expect((await read(text.trimEnd())).appends).toEqual(APPENDS);
});

test('a file that is cut at any byte is refused', async () => {
  const bytes = Buffer.from(text.trimEnd());
  for (let length = 0; length < bytes.length; length += 7) {
    expect(await complaint(bytes.subarray(0, length))).toMatch(/^Line \d: /);
  }
});

test.each([
  ['a changed value', () => text.replace('1002', '1009'), /^Line 3: It was changed/],
  ['a lost line', () => lines.toSpliced(1, 1).join('\n'), /^Line 2: .*missing/],
  ['a repeated line', () => lines.toSpliced(1, 0, lines[1]).join('\n'), /^Line 3: /],
  ['half a line', () => lines.with(2, lines[2].slice(0, 40)).join('\n'), /^Line 3: It is cut short/],
  ['a lost end', () => lines.slice(0, 4).join('\n'), /^Line 4: The file is cut off/],
  ['two files in one', () => text + text, /^Line 6: It comes after the closing line/],
  ['nothing', () => '', /^Line 1: The file is empty/],
  ['gzip', () => gzipSync(text), /^Line 1: .*uncompressed UTF-8/],
  ['UTF-16', () => Buffer.from(`\ufeff${text}`, 'utf16le'), /^Line 1: .*uncompressed UTF-8/],
])('%s is refused with its line number', async (_, content, message) => {
  expect(await complaint(content())).toMatch(message);
});

test('a file from a newer release is refused', async () => {
  const file = (format, type) => {
    const writer = new LineWriter();
    const header = writer.line({ holdfast: 'log', format, sandbox: false });
    return header + writer.line({ position: '1', ...event(1), type, endsAppend: true }) + writer.end({});
  };
  expect(await complaint(file(99, 'ResourceDefined'))).toMatch(/^Line 1: A newer release/);
  expect(await complaint(file(1, 'ResourceTeleported'))).toMatch(/^Line 2: type: Unknown to this release/);
});
