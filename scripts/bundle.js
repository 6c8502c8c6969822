// Joins the compiled service and its libraries into a few files, which Node loads in a third of the time.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUNDLE = 'dist/apps/api/bundle';

const UNBUNDLED = [
  '@kurrent/kurrentdb-client', // It has a native part.
  'ical.js', // Its licence, MPL 2.0, is simplest to honour by leaving its files as they are.
  'pdfmake', // It reads data files that lie beside its code.
  'typescript', // Only a feature of the job queue that is not used asks for it.
];

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** After a run of the compiler alone, as in watch mode. */
export function isBundleStale() {
  const bundledAt = changedAt(join(BUNDLE, 'holdfast.js'));
  return ['dist/apps', 'dist/libs', 'dist/projections']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .some((file) => file.endsWith('.js') && !file.startsWith(join(BUNDLE)) && changedAt(file) > bundledAt);
}

/** The module that reads the source to fingerprint it gives way to its results, because the source is not shipped. */
async function fixedFingerprints() {
  const module = 'dist/libs/fingerprints/folds.js';
  const code = Object.entries(await import(`../${module}`))
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
  return { name: 'fingerprints', load: { filter: { id: new RegExp(`/${module}$`) }, handler: () => code } };
}

export async function bundle() {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [await fixedFingerprints()],
    ssr: { noExternal: true, external: UNBUNDLED },
    build: {
      ssr: true,
      target: 'node20',
      outDir: BUNDLE,
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input: {
          holdfast: 'dist/apps/api/main.js',
          demo: 'dist/apps/api/demo.js',
          'pdf-worker': 'dist/libs/pdf/pdf-worker.js',
        },
        output: { chunkFileNames: '[name].js', keepNames: true, comments: false },
      },
    },
  });
}
