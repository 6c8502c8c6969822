/**
 * Read models and snapshots are stored results of code, so they are stored with a fingerprint of that code, and
 * are not used once it differs. This module reads the source. The bundle has none, so scripts/bundle.js puts
 * this module's values in its place.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprintOf } from './fingerprint.js';

const projectAround = (path: string): string =>
  existsSync(join(path, 'tsconfig.json')) || path === dirname(path) ? path : projectAround(dirname(path));

const ROOT = projectAround(fileURLToPath(import.meta.url));

/** Every fold is given old events as this file lifts them. */
const foldIn = (files: string[]) => fingerprintOf(ROOT, [...files, 'libs/domain/log/upgrade.ts']);

/** By name, for each `projections/<name>/<name>.ts`. */
export const READ_MODEL_FINGERPRINTS: Record<string, string> = Object.fromEntries(
  readdirSync(join(ROOT, 'projections'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, file: `projections/${name}/${name}.ts` }))
    .filter(({ file }) => existsSync(join(ROOT, file)))
    .map(({ name, file }) => [name, foldIn([file])]),
);

/** One for all the stream types that have a `snapshot`. */
export const SNAPSHOT_FINGERPRINT = foldIn(
  readdirSync(join(ROOT, 'libs/domain'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.spec.ts'))
    .map((file) => posix.join('libs/domain', ...file.split(sep)))
    .filter((file) => /\bsnapshot[:,]/.test(readFileSync(join(ROOT, file), 'utf8')))
    .sort(),
);
