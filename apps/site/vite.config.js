import { defineConfig } from 'vite';
import { gzipCopies } from '../../scripts/gzip-copies.js';

export default defineConfig({
  // Files find each other by relative addresses, so the site works under whatever path PUBLIC_URL has.
  base: './',
  logLevel: 'warn',
  plugins: [gzipCopies],
  build: {
    outDir: '../../dist/site',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      // Libraries mark their files "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
