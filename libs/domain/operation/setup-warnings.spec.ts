import { setupWarnings } from './setup-warnings.js';

const READY = {
  staffAddress: true,
  mailServer: true,
  mailSender: true,
  publicUrl: true,
  stripe: 'live',
  publishableKey: true,
};
const ALL = {
  prices: true,
  deposits: true,
  approvals: true,
  customers: true,
  payments: true,
  storefront: true,
};

test.each([
  ['a new service', {}, {}, []],
  ['a business with everything connected', READY, ALL, []],
  ['a desk that takes cash and keeps no addresses', {}, { prices: true, payments: true }, []],
  ['prices that nobody has paid yet', {}, { prices: true }, ['no_stripe']],
  ['a shop without Stripe', { ...READY, stripe: undefined }, ALL, ['no_stripe']],
  ['requests that nobody would hear of', {}, { approvals: true }, ['no_staff_address', 'no_mail_server']],
  [
    'card payments without mail',
    { stripe: 'live' },
    { prices: true },
    ['no_staff_address', 'no_mail_server'],
  ],
  ['customers without mail', {}, { customers: true }, ['no_mail_server']],
  ['a mail server alone', { mailServer: true }, {}, ['no_staff_address', 'no_mail_sender', 'no_public_url']],
  ['a test key', { ...READY, stripe: 'test' }, ALL, ['stripe_test_mode']],
  ['deposits without a publishable key', { ...READY, publishableKey: false }, ALL, ['no_publishable_key']],
  ['full prices without one', { ...READY, publishableKey: false }, { prices: true }, []],
  ['a site with nothing connected', {}, { site: true }, ['no_mail_server', 'no_public_url']],
  [
    'a site that needs cards',
    { ...READY, stripe: undefined },
    { prices: true, payments: true, site: true, siteNeedsCards: true },
    ['no_stripe'],
  ],
  [
    'a site where all is paid at the desk',
    { ...READY, stripe: undefined },
    { prices: true, payments: true, site: true },
    [],
  ],
  [
    'a site without a publishable key',
    { ...READY, publishableKey: false },
    { prices: true, site: true },
    ['no_publishable_key'],
  ],
  ['a sandbox', { sandbox: true }, ALL, ['no_staff_address']],
  ["an owner's key that reaches nothing", READY, { idleOwners: ['olga'] }, ['owner_without_resources']],
])('what is not set up, for %s', (_, setup, usage, codes) => {
  const orFalse = (given) => ({
    ...Object.fromEntries(Object.keys({ ...READY, ...ALL }).map((name) => [name, false])),
    stripe: undefined,
    site: false,
    siteNeedsCards: false,
    idleOwners: [],
    ...given,
  });
  expect(setupWarnings(orFalse(setup), orFalse(usage)).map(({ code }) => code)).toEqual(codes);
});
