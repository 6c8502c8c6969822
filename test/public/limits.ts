import { newVisitor } from '../api/support.js';
import { outcome, tally } from '../support/api.js';
import { unique } from '../support/catalogue.js';
import { startService } from '../support/service.js';
import { Browser, mailTo, publish, somebody } from './support.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export function limits(site) {
  let other;
  beforeAll(async () => (other = await startService({ databaseUrl: site.service.databaseUrl })));
  afterAll(() => other.stop());

  /** Every second request goes to another node. */
  const onEither = (index, from?) => new Browser(index % 2 ? other : site.service, from);

  it('leave two thirds of a house to others, though a script changes its node and its IPv6 subnet', async () => {
    const id = await publish(site.api, {}, { capacity: 120 });
    const from = (index) => ({ 'x-forwarded-for': `2001:db8:ffff:${index}::${index}` });
    const answers = await times(12, (index) => onEither(index, from(index)).tryHold(id, { quantity: 10 }));
    expect(tally(answers)).toEqual({ 201: 4, visitor_limit_reached: 8 });
    // What the script itself puts in front of its address counts for nothing.
    const disguised = { 'x-forwarded-for': '203.0.113.9, 2001:db8:ffff::1' };
    expect((await onEither(0, disguised).tryHold(id)).body.reason).toBe('network');
    await onEither(0).hold(id, { quantity: 10 });
  });

  it('stop codes to a stranger, however the address is spelt and wherever they are asked from', async () => {
    const [name, from] = [unique('stranger'), newVisitor()];
    // A variation selector is invisible, and mail goes to the domain without it.
    const spelling = (index) => `${name}+${index}@Exam${'\ufe00'.repeat(index)}ple.com`;
    const ask = (index, origin?) =>
      onEither(index, origin).send('post', '/sign-in-codes', { email: spelling(index) });
    expect(tally(await times(6, (index) => ask(index, from)))).toEqual({ 201: 3, too_many_requests: 3 });
    expect(tally(await times(10, (index) => ask(index)))).toEqual({ 201: 7, too_many_requests: 3 });
  });

  it("stop unpaid bookings in a stranger's name, and let the address's owner go on", async () => {
    const [id, ada, from] = [await publish(site.api, { price: undefined }), somebody(), newVisitor()];
    const visitors = await times(5, (index) => onEither(index, from));
    for (const each of visitors) await each.hold(id);
    const answers = await Promise.all(visitors.map((each) => each.checkOut(ada)));
    expect(tally(answers)).toEqual({ 200: 3, sign_in_required: 2 });
    await site.service.advance();
    expect(await mailTo(site.service, ada.email)).toHaveLength(3);

    const refused = await visitors[answers.findIndex(({ status }) => status === 409)].signIn(ada.email);
    expect((await refused.checkOut(ada)).body.state).toBe('confirmed');
  });

  it("stop checkouts in a stranger's name that are mailed about before money comes", async () => {
    const [ada, from] = [somebody(), newVisitor()];
    const ids = [await publish(site.api), await publish(site.api, { approval: {} })];
    const visitors = await times(12, (index) => onEither(index, from));
    for (const [index, each] of visitors.entries()) await each.hold(ids[index % 2]);
    const answers = await Promise.all(visitors.map((each) => each.checkOut(ada)));
    expect(tally(answers)).toEqual({ 200: 10, sign_in_required: 2 });
  });

  it("keep links out of the names that a stranger's mail would carry", async () => {
    const questions = [{ id: 'who', label: 'Who?', type: 'text', per: 'ticket', nameOnTicket: true }];
    const visitor = onEither(0);
    const { id } = await visitor.hold(await publish(site.api, { issuesTickets: true, questions }));
    const answers = { [id]: { who: ['See prize.example'] } };
    expect((await visitor.checkOut(somebody({ name: 'prize.example' }))).body.errors).toMatchObject([
      { field: 'customer.name' },
    ]);
    expect((await visitor.checkOut(somebody(), { answers })).body.errors).toMatchObject([
      { field: `answers.${id}.who.0` },
    ]);
  });

  it('stop the guessing of promo codes, though each guess comes with a new cart', async () => {
    await site.api.ok.put('/v1/promo-codes/HIDDEN', { percentOff: 50 });
    const [id, from] = [await publish(site.api), newVisitor()];
    const guess = (index, promoCode = `GUESS${index}`) => onEither(index, from).tryHold(id, { promoCode });
    expect(tally(await times(34, guess))).toEqual({ promo_code_refused: 30, too_many_requests: 4 });
    expect(outcome(await guess(0, 'HIDDEN'))).toEqual([429, 'too_many_requests']);
    await onEither(0).hold(id, { promoCode: 'HIDDEN' });
  });

  it('cancel an intent on which cards are tried at Stripe, and give a cart only three', async () => {
    const [visitor, ada] = [onEither(0), somebody()];
    await visitor.hold(await publish(site.api));
    for (let intent = 0; intent < 3; intent++) {
      const { clientSecret } = (await visitor.checkOut(ada)).body;
      const path = `/v1/sandbox/payment-intents/${clientSecret.split('_secret_')[0]}/pay`;
      for (let card = 0; card < 3; card++) {
        await site.api.ok.post(path, { paymentMethod: 'pm_card_chargeDeclined' });
        // Reading the same failure again does not count it again.
        if (card < 2) expect((await visitor.ok('post', '/cart/refresh')).state).toBe('paying');
      }
      await site.service.advance();
      expect(outcome(await site.api.post(path))).toEqual([409, 'invalid_transition']);
    }
    expect((await visitor.checkOut(ada)).body).toMatchObject({
      code: 'visitor_limit_reached',
      reason: 'payments',
    });
  });
}
