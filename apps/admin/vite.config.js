import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { gzipCopies } from '../../scripts/gzip-copies.js';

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
      input: ['index.html', 'door/index.html'].map((page) => fileURLToPath(new URL(page, import.meta.url))),
      output: { codeSplitting: { groups: [{ name: 'zone-rules', test: /moment-timezone.data/ }] } },
      // Libraries mark their files "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
