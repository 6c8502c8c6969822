// The tests that need Chromium. Plain `npm test` leaves them out.
import base from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  roots: ['test/browser'],
  testPathIgnorePatterns: [],
  testTimeout: 90_000,
};
