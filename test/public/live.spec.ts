import { startMailServer } from '../mail/support.js';
import { Shop } from '../money/shop.js';
import { outcome } from '../support/api.js';
import { eventually } from '../support/service.js';
import { Browser, publish, somebody } from './support.js';

let shop, smtp;

beforeAll(async () => {
  smtp = await startMailServer();
  shop = await new Shop({ sandbox: false, env: { ...smtp.env, STRIPE_PUBLISHABLE_KEY: 'pk_test_1' } }).open();
  // No webhook ever comes.
  shop.stripe.deliverTo(undefined);
});
afterAll(() => shop.close().then(smtp.stop));

it("learns the outcome of a bank's redirect by asking Stripe, and takes no test card", async () => {
  const [visitor, ada] = [new Browser(shop.service), somebody()];
  expect(await visitor.ok('get', '/site')).toMatchObject({
    payments: { kind: 'stripe', publishableKey: 'pk_test_1' },
    mail: 'smtp',
  });
  await visitor.hold(await publish(shop.api));
  const intentId = (await visitor.checkOut(ada)).body.clientSecret.split('_secret_')[0];
  const withTestCard = await visitor.send('post', '/cart/test-payment', { card: 'good' });
  expect(outcome(withTestCard)).toEqual([409, 'online_payment_off']);

  shop.stripe.pay(intentId, 'pm_ideal');
  expect((await visitor.ok('post', '/cart/refresh')).state).toBe('paying');
  shop.stripe.settle(intentId, 'succeeded');
  expect((await visitor.ok('get', '/cart')).state).toBe('paying');
  expect((await visitor.ok('post', '/cart/refresh')).state).toBe('confirmed');
  await eventually(() => expect(smtp.to(ada)).toHaveLength(1));
});

it('keeps the booking of a visitor who goes back just after paying', async () => {
  const visitor = new Browser(shop.service);
  await visitor.hold(await publish(shop.api));
  shop.stripe.pay((await visitor.checkOut()).body.clientSecret.split('_secret_')[0]);
  expect((await visitor.ok('post', '/cart/abandon')).state).toBe('confirmed');
});

it('mails a code to the address as it is compared, and says so if that is refused', async () => {
  const visitor = new Browser(shop.service);
  // The Kelvin sign becomes a plain "k" in small letters.
  const { challenge } = await visitor.ok('post', '/sign-in-codes', { email: '\u212Ait@example.com' });
  const [code] = /\d{6}/.exec(smtp.to({ email: 'kit@example.com' })[0].text);
  await visitor.ok('post', '/sign-ins', { challenge, email: 'kit@example.com', code });

  smtp.answers.RCPT = 550;
  const refused = await visitor.send('post', '/sign-in-codes', { email: somebody().email });
  expect(outcome(refused)).toEqual([409, 'mail_off']);
});
