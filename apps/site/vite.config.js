import { build, defineConfig } from 'vite';
import { gzipCopies } from '../../scripts/gzip-copies.js';
import { currencyDigits, parsedMessages } from './slimming.js';

/** The widget is a classic script with a fixed name, which the site's own build cannot make. */
const widget = {
  name: 'widget',
  writeBundle: ({ dir }) =>
    build({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: dir,
        emptyOutDir: false,
        lib: {
          entry: `${import.meta.dirname}/frame/widget.ts`,
          formats: ['iife'],
          name: 'unused',
          fileName: () => 'embed.js',
        },
      },
    }),
};

export default defineConfig({
  // Files find each other by relative addresses, so the site works under whatever path PUBLIC_URL has.
  base: './',
  logLevel: 'warn',
  plugins: [parsedMessages, currencyDigits, gzipCopies, widget],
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
