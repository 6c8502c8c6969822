// Builds the last release from git history, which needs the registry, and upgrades a large database that it has made.
import base from '../../jest.config.js';

process.env.THOROUGH = '1';

export default {
  ...base,
  rootDir: '../..',
  roots: ['test/upgrade'],
  testPathIgnorePatterns: [],
  testTimeout: 30 * 60_000,
};
