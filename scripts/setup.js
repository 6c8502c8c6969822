// Installs and builds whatever is missing or stale. It runs before anything is installed, so it imports only Node.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.js';

// TypeScript 7 compiles several times faster. ESLint still needs version 6, which has the plain name.
const TSC = 'node_modules/typescript-native/bin/tsc';
const VITE = 'node_modules/vite/bin/vite.js';

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const digest = (parts) => createHash('sha256').update(parts.join('\n')).digest('hex');

function fail(message) {
  console.error(message);
  process.exit(1);
}

async function run(command, args) {
  // Standard output belongs to the command that follows.
  const child = spawn(command, args, { stdio: ['ignore', 2, 2], shell: command === 'npm' });
  const [status] = await once(child, 'close');
  return status === 0;
}

const node = (...args) => run(process.execPath, args);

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

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

/** Builds a part if one of its sources has changed, or one of the files that it made is gone. */
async function refresh({ name, sources, build, outputs }) {
  const record = `dist/.built-${name}`;
  const inputs = digest([...sources, 'tsconfig.json', 'package.json', 'package-lock.json'].flatMap(describe));
  const [builtFrom, ...made] = read(record).split('\n');
  const isWhole = made.every((file) => existsSync(file));
  if (builtFrom === inputs && isWhole) return true;

  console.error(`Building the ${name}…`);
  if (!(await build(isWhole))) return false;
  writeFileSync(record, [inputs, ...outputs()].join('\n'));
  return true;
}

const service = () => ({
  name: 'service',
  sources: [...JSON.parse(read('tsconfig.json')).include, 'scripts/bundle.js'],
  async build(isWhole) {
    // The compiler trusts its own records, and would not write a deleted file again.
    if (!(await node(TSC, '--build', ...(isWhole ? [] : ['--force'])))) return false;
    await bundle();
    return true;
  },
  outputs: () => filesIn('dist').filter((file) => file.endsWith('.js') && !/^dist.(web|site)/.test(file)),
});

const dashboard = () => ({
  name: 'dashboard',
  sources: ['apps/admin', 'libs/client'],
  build: async () => (await node(VITE, 'build', 'apps/admin')) && node(TSC, '--project', 'apps/admin'),
  outputs: () => filesIn('dist/web'),
});

const site = () => ({
  name: 'site',
  sources: ['apps/site', 'libs/client', 'libs/currencies', 'libs/languages'],
  build: async () => (await node(VITE, 'build', 'apps/site')) && node(TSC, '--project', 'apps/site'),
  outputs: () => filesIn('dist/site'),
});

checkNode();
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// As `prepare` this runs inside an install, which must not start another, unless it is global and so installs no tools here.
const isGlobal = process.env.npm_config_global === 'true';
const isInsideInstall = ['ci', 'install'].includes(process.env.npm_command) && !isGlobal;
// npm would link its temporary clone into the prefix, over the dependencies, then delete it and report success.
if (isGlobal && process.env._PACOTE_NO_PREPARE_) {
  fail(
    'npm cannot install this globally from git. Run `npm pack <git URL>`, and install the .tgz that it makes.',
  );
}
if (!isInsideInstall && !isInstalled()) {
  console.error('Installing dependencies…');
  const options = ['--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!(await run('npm', ['ci', ...options]))) fail('The install failed.');
}
// `npm ci --omit=dev` leaves no compiler, and is how a finished build gets its dependencies.
if (existsSync(TSC) && existsSync(VITE)) {
  const built = await Promise.all([service(), dashboard(), site()].map(refresh));
  if (built.includes(false)) fail('The build failed.');
}
