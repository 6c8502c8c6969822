// Runs the gateway contract against Stripe itself. Nothing but this file turns that on.
import base from '../../jest.config.js';

const key = process.env.STRIPE_SECRET_KEY;
if (!/^[sr]k_test_\w+$/.test(key ?? '')) {
  console.error(
    key
      ? 'STRIPE_SECRET_KEY is not a test-mode key. These tests make payments, so they need one that starts with sk_test_.'
      : 'Set STRIPE_SECRET_KEY to a test-mode key (sk_test_...) from https://dashboard.stripe.com/test/apikeys.',
  );
  process.exit(1);
}

export default {
  ...base,
  globalSetup: undefined,
  globalTeardown: undefined,
  rootDir: '../..',
  testMatch: ['**/test/stripe/gateway-contract.spec.ts'],
  globals: { AGAINST_REAL_STRIPE: true },
};
