import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fingerprintOf } from './fingerprint.js';

const PROJECT = {
  'models/fold.ts': `import 'node:fs';
import type { Shape } from './shape.js';
import {
  near,
} from './near.js';
/** Adds. */
export const fold = (a) => near(a) + 1;`,
  'models/near.ts': `export { far as near } from '#libs/far.js';`,
  'models/shape.ts': 'export type Shape = 1;',
  'libs/far.ts': `import '#models/fold.js';\nimport { tree } from '@some/tree/map.js';\nexport const far = tree;`,
  'libs/other.ts': 'export const other = 1;',
  'node_modules/@some/tree/package.json': '{"version":"1.0.0"}',
};

function fingerprintWith(file?, from?, to?) {
  const root = mkdtempSync(join(tmpdir(), 'holdfast-fingerprint-'));
  for (const [path, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path === file ? text.replaceAll(from, to) : text);
  }
  const fingerprint = fingerprintOf(root, ['models/fold.ts']);
  rmSync(root, { recursive: true });
  return fingerprint;
}

it.each([
  ['the file', 'models/fold.ts', '+ 1', '+ 2'],
  ['what it imports indirectly', 'libs/far.ts', '= tree', '= -tree'],
  ["a package's version", 'node_modules/@some/tree/package.json', '1.0.0', '1.0.1'],
])('changes with %s', (_, ...edit) => expect(fingerprintWith(...edit)).not.toBe(fingerprintWith()));

it.each([
  ['a comment', 'models/fold.ts', '/** Adds. */', '// Adds\n\n/**\n * one.\n */'],
  ['line endings', 'models/fold.ts', '\n', '\r\n'],
  ['a file that gives only types', 'models/shape.ts', '1', '2'],
  ['a file that it does not import', 'libs/other.ts', '1', '2'],
])('does not change with %s', (_, ...edit) => expect(fingerprintWith(...edit)).toBe(fingerprintWith()));
