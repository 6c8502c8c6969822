import base, { OPERATIONS } from '../../jest.config.js';

export default {
  ...base,
  rootDir: '../..',
  testMatch: undefined,
  testRegex: OPERATIONS,
  testPathIgnorePatterns: [],
};
