import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { StartupError } from '../startup-error.js';
import type { Account } from './account.js';
import { BUNDLED_MAJOR, bundledInstallation } from './bundled.js';
import type { Folder } from './folder.js';

const OLDEST_MAJOR = 15;

/** Debian, Red Hat and Homebrew keep a folder for each major version, off PATH. */
const VERSIONED_FOLDERS = [
  { parent: '/usr/lib/postgresql', name: /^\d+$/ },
  { parent: '/usr', name: /^pgsql-\d+$/ },
  { parent: '/opt/homebrew/opt', name: /^postgresql(@\d+)?$/ },
  { parent: '/usr/local/opt', name: /^postgresql(@\d+)?$/ },
  { parent: '/home/linuxbrew/.linuxbrew/opt', name: /^postgresql(@\d+)?$/ },
];

/** The folder of server programs to use: of version `major` if the data has one, and the machine's own first. */
export async function findInstallation({ account, data }: Folder, major?: number): Promise<string> {
  const suits = (found: number) => (major === undefined ? found >= OLDEST_MAJOR : found === major);
  const works = (bin: string) => suits(majorOf(bin, account));

  const own = machineInstallations().find(works);
  if (own) return own;
  const bundled = suits(BUNDLED_MAJOR) && (await bundledInstallation(account));
  if (bundled && works(bundled)) return bundled;

  throw new StartupError(
    major === undefined
      ? `Found no PostgreSQL ${OLDEST_MAJOR} or later that runs here: install it (apt install postgresql, brew install postgresql), or set DATABASE_URL.`
      : `${data} was made by PostgreSQL ${major}, which was not found here: install that version, convert the folder with pg_upgrade, or set another DATA_DIR.`,
  );
}

function machineInstallations(): string[] {
  const { PATH = '', CONDA_PREFIX } = process.env;
  const versioned = VERSIONED_FOLDERS.filter(({ parent }) => existsSync(parent)).flatMap(({ parent, name }) =>
    readdirSync(parent)
      .filter((entry) => name.test(entry))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((entry) => join(parent, entry, 'bin')),
  );
  return [...PATH.split(delimiter), ...(CONDA_PREFIX ? [join(CONDA_PREFIX, 'bin')] : []), ...versioned]
    .map((bin) => join(bin, 'initdb'))
    .filter((initdb) => existsSync(initdb))
    .map((initdb) => dirname(realpathSync(initdb)));
}

/** NaN if the account cannot run this server. */
function majorOf(bin: string, account: Account | undefined): number {
  const { stdout } = spawnSync(join(bin, 'postgres'), ['--version'], {
    ...account,
    cwd: '/',
    encoding: 'utf8',
  });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]);
}
