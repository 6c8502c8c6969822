// The tests of faults and of stored data, at full size. It needs Linux, for prlimit.
import base from '../../jest.config.js';

process.env.THOROUGH = '1';

export default {
  ...base,
  rootDir: '../..',
  roots: ['test/faults', 'test/stored-data'],
  testPathIgnorePatterns: [],
  testTimeout: 30 * 60_000,
};
