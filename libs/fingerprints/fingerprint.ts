import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';

/** What a module loads when it runs. `import type` loads nothing, so it cannot change a result. */
const IMPORTS = /^(?:import|export)\s+(?!type\s)(?:[^'";]*?\sfrom\s+)?['"]([^'"]+)['"]/gm;

const WHOLE_LINE_COMMENTS = /^\s*(?:\/\/.*|\/\*\*[^]*?\*\/)/gm;

/**
 * A digest of some TypeScript files, of all that they import however indirectly, and of the versions of the
 * packages among those. Rewording a comment leaves it as it is. Paths are from `root`, with forward slashes.
 */
export function fingerprintOf(root: string, files: string[]): string {
  const parts = new Map<string, string>();
  const read = (path: string) => readFileSync(join(root, path), 'utf8');

  function addFile(file: string) {
    if (parts.has(file)) return;
    const code = read(file).replace(WHOLE_LINE_COMMENTS, '');
    parts.set(file, code.replace(/\s*\n/g, '\n').trim());
    for (const [, specifier] of code.matchAll(IMPORTS)) addImport(file, specifier!);
  }

  function addImport(importer: string, specifier: string) {
    const source = specifier.replace(/\.js$/, '.ts');
    if (specifier.startsWith('#')) addFile(source.slice(1));
    else if (specifier.startsWith('.')) addFile(posix.join(importer, '..', source));
    else if (!isBuiltin(specifier)) addPackage(/^(@[^/]+\/)?[^/]+/.exec(specifier)![0]);
  }

  function addPackage(name: string) {
    if (parts.has(name)) return;
    parts.set(name, (JSON.parse(read(`node_modules/${name}/package.json`)) as { version: string }).version);
  }

  files.forEach(addFile);
  return hash('sha256', JSON.stringify([...parts])).slice(0, 16);
}
