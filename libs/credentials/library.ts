/** All that is used of better-auth, in one module that can be loaded on first use. */
export { memoryAdapter } from 'better-auth/adapters/memory';
export { generateRandomString, makeSignature } from 'better-auth/crypto';
export { betterAuth } from 'better-auth/minimal';
export { twoFactor } from 'better-auth/plugins/two-factor';
