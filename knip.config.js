export default {
  // Beside the tests, which knip finds through Jest: what is run by its built path, or in a process of its own.
  entry: [
    'apps/api/{main,demo}.ts',
    'apps/{admin,site}/{main.tsx,vite.config.js}',
    'apps/admin/{door/main.tsx,public/door-worker.js}',
    'apps/site/frame/widget.ts',
    'bench/{main,audit,distance,reads/from-rows,baselines/*}.ts',
    'libs/pdf/pdf-worker.ts',
    'simulation/{main,planted/hooks}.ts',
    'test/*/jest.config.js',
    'test/stored-data/make.ts',
    'test/{cluster/skewed-clock,jobs/worker,install/hide-postgres,deployments/start,deployments/stop}.js',
  ],
  ignore: ['libs/client/schema.generated.ts'],
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ['flock', 'openssl', 'pg_dump', 'pg_restore', 'prlimit', 'psql'],
  ignoreDependencies: [
    // Found by path.
    'dejavu-fonts-ttf',
    'swagger-ui-dist',
    'typescript-native',
    // barcode-detector brings the version of its reader that it needs.
    'zxing-wasm',
    // Jest and Nest's command line bring their own.
    '@jest/globals',
    '@nestjs/schematics',
  ],
};
