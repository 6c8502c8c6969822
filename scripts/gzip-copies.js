import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** A plugin for Vite. The service sends these copies to browsers. The zone rules alone shrink from 730 KB to 36. */
export const gzipCopies = {
  name: 'gzip-copies',
  writeBundle({ dir }, files) {
    for (const name of Object.keys(files).filter((each) => /\.(js|css|wasm)$/.test(each))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
    }
  },
};
