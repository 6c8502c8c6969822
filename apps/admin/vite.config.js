import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

/** The service sends these copies to browsers. The zone rules alone shrink from 730 KB to 36. */
const gzipCopies = {
  name: 'gzip-copies',
  writeBundle({ dir }, files) {
    for (const name of Object.keys(files).filter((each) => /\.(js|css)$/.test(each))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
    }
  },
};

export default defineConfig({
  base: '/admin/',
  logLevel: 'warn',
  plugins: [gzipCopies],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'zone-rules', test: /moment-timezone.data/ }] } },
      // Libraries mark their files "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
