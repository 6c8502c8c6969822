import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const RELEASE = '2ebae9b';

/** The path of the last release's `holdfast` command. It is built once, and kept in `.data`. */
export function buildRelease() {
  const folder = resolve('.data', `release-${RELEASE}`);
  if (!existsSync(join(folder, 'package.json'))) {
    const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
  }
  execFileSync(process.execPath, [join(folder, 'scripts/setup.js')], { stdio: 'inherit' });
  return join(folder, 'dist/apps/api/bundle/holdfast.js');
}
