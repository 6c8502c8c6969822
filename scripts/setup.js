// Installs and builds whatever is missing or stale. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = 'dist/.holdfast-built';

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const digest = (parts) => createHash('sha256').update(parts.join('\n')).digest('hex');

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(step, command, args) {
  console.error(`${step}…`);
  // Standard output belongs to the command that follows.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell: command === 'npm' });
  if (status !== 0) fail(`${step} failed.`);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Holdfast needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
}

/** Compares the lockfile with npm's own record of what it installed, so a manual `npm install` counts too. */
function isInstalled() {
  const packagesOf = (file) => JSON.parse(read(file) || '{}').packages ?? {};
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version && existsSync(path) : optional),
  );
}

/** Names, sizes and times: enough to notice an edit or a deletion without starting the compiler. */
function describe(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path.endsWith('.spec.ts')) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((entry) => describe(join(path, entry)));
}

function build() {
  const { include } = JSON.parse(read('tsconfig.json'));
  const inputs = digest([...include, 'tsconfig.json', 'package.json', 'package-lock.json'].flatMap(describe));
  const [builtFrom, ...outputs] = read(BUILT).split('\n');
  // The compiler trusts its own records, and would not write a deleted file again.
  const isWhole = outputs.every((file) => existsSync(file));
  if (builtFrom === inputs && isWhole) return;

  run('Building', process.execPath, [
    'node_modules/typescript/bin/tsc',
    '--build',
    ...(isWhole ? [] : ['--force']),
  ]);
  const scripts = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js'));
  writeFileSync(BUILT, [inputs, ...scripts.map((file) => join('dist', file))].join('\n'));
}

checkNode();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// As `prepare` this runs inside an install, which must not start another. Its build spares the one below.
const isInsideInstall = ['ci', 'install'].includes(process.env.npm_command);
if (!isInsideInstall && !isInstalled()) {
  run('Installing dependencies', 'npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
}
// `npm ci --omit=dev` leaves no compiler, and is how a finished build gets its dependencies.
if (existsSync('node_modules/typescript')) build();
