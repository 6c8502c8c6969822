import { newVisitor } from '../api/support.js';
import { client } from '../support/api.js';
import { between, sell, unique } from '../support/catalogue.js';

export const eur = (amount) => ({ amount, currency: 'EUR' });

/** A published offering, by default one of 100 places at €20. */
export const publish = (api, offering = {}, resource = {}) =>
  sell(api, { channels: ['site'], price: eur(2_000), ...offering }, { capacity: 100, ...resource });

export const somebody = (fields = {}) => ({
  name: 'Ada Example',
  email: `${unique('ada')}@example.com`,
  ...fields,
});

/** A browser on the site: an address of its own, and the tokens that it has been given. */
export class Browser {
  cartToken;
  customerToken;

  constructor(
    public service,
    public from = newVisitor(),
  ) {}

  send(method, path, body?, headers = {}) {
    return client(this.service.origin, this.cartToken)[method](`/v1/public${path}`, body, {
      ...this.from,
      ...(this.customerToken && { 'customer-token': this.customerToken }),
      ...headers,
    });
  }

  async ok(method, path, body?, headers?) {
    const answer = await this.send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path} gave ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async tryHold(offeringId, fields = {}, headers?) {
    const answer = await this.send(
      'post',
      '/holds',
      { offeringId, ...between('10:00', '11:00'), ...fields },
      headers,
    );
    this.cartToken = answer.body.cartToken ?? this.cartToken;
    return answer;
  }

  async hold(...hold) {
    const { status, body } = await this.tryHold(...hold);
    if (status !== 201) throw new Error(`The hold gave ${JSON.stringify(body)}`);
    return body;
  }

  checkOut(customer = somebody(), fields = {}) {
    return this.send('post', '/cart/checkout', { customer, ...fields });
  }

  pay(card = 'good') {
    return this.ok('post', '/cart/test-payment', { card });
  }

  /** Holds in a new cart, and pays if anything is due. */
  async buy(offeringId, customer, fields?) {
    this.cartToken = undefined;
    const { id } = await this.hold(offeringId, fields);
    const { status, body } = await this.checkOut(customer);
    if (status !== 200) throw new Error(`The checkout gave ${JSON.stringify(body)}`);
    if (body.clientSecret) await this.pay();
    return this.service.api.ok.get(`/v1/bookings/${id}`);
  }

  async signIn(email) {
    const { challenge } = await this.ok('post', '/sign-in-codes', { email });
    const code = await latestCodeFor(this.service, email);
    this.customerToken = (await this.ok('post', '/sign-ins', { challenge, email, code })).customerToken;
    return this;
  }
}

export const mailTo = async ({ api }, email) =>
  (await api.all('/v1/sandbox/inbox')).filter(({ to }) => to.toLowerCase() === email.toLowerCase());

export const latestCodeFor = async (service, email) =>
  /^\s*(\d{6})\s*$/m.exec((await mailTo(service, email)).find(({ kind }) => kind === 'sign_in_code').text)[1];
