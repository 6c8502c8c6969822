/** Tests that crash, flood, move or restore a service. They are slow, so `npm run test:operations` runs them apart. */
export const OPERATIONS = [
  'test/(faults|cluster)/.*',
  'test/private-cluster',
  'test/kurrent/moving',
  'test/audit/(backup|restore|long-stream)',
  'test/bench',
].map((path) => `${path}\\.spec\\.ts$`);

export default {
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/(browser|install|upgrade)/', ...OPERATIONS],
  roots: ['apps', 'libs', 'projections', 'test'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  moduleNameMapper: {
    '^#(.*)\\.js$': '<rootDir>/$1.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  globalSetup: '<rootDir>/test/support/start-cluster.js',
  globalTeardown: '<rootDir>/test/support/stop-cluster.js',
  testTimeout: 60_000,
  maxWorkers: 2,
};
