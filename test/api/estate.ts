import { between, HOUR, holdOf, sell, unique } from '../support/catalogue.js';

const PRICED = {
  price: { amount: 4_000, currency: 'EUR' },
  addOns: [{ id: 'towel', name: 'Towel', amount: 100, editableAfterStart: true }],
};

/** One owner's business, made through the API. Each method gives a new thing in the state that it names. */
export class Estate {
  /** Resources, each with an offering of the same id. */
  room;
  studio;
  customerId;
  resourceIds = [];

  constructor(
    private readonly service,
    readonly ownerId,
  ) {}

  get api() {
    return this.service.api.ok;
  }

  async open() {
    this.room = await this.sell(PRICED);
    this.studio = await this.sell({ approval: {} });
    this.customerId = unique(`${this.ownerId}-customer`);
    const details = { name: `Guest of ${this.ownerId}`, email: `${this.customerId}@example.com` };
    await this.api.put(`/v1/customers/${this.customerId}`, details);
    return this;
  }

  async sell(offering = {}, capacity = 1_000) {
    const id = await sell(this.service.api, offering, { capacity, ownerId: this.ownerId });
    this.resourceIds.push(id);
    return id;
  }

  /** A desk or a door that is limited to the resources which it has so far. */
  staff = (role) => this.service.limitedAs(role, this.resourceIds);

  holdOf = (fields = {}) => holdOf(this.room, { customerId: this.customerId, ...fields });

  act = async (booking, action, body?) => this.api.post(`/v1/bookings/${(await booking).id}/${action}`, body);

  held = (fields?) => this.api.post('/v1/holds', this.holdOf(fields));

  unrequested = () => this.held({ offeringId: this.studio });

  requested = () => this.act(this.unrequested(), 'submit');

  unpaid = (fields?) => this.act(this.held(fields), 'confirm', { payLater: true });

  paid = (fields?) => this.act(this.unpaid(fields), 'cash');

  joined = () => this.act(this.held({ fillTarget: 4 }), 'join', { customerId: 'friend' });

  async checkedOut() {
    const booking = await this.held();
    return { ...booking, ...(await this.api.post(`/v1/carts/${booking.cartId}/checkout`)) };
  }

  async running(fields?) {
    const now = await this.service.now();
    const [startsAt, endsAt] = [now - HOUR, now + HOUR].map((time) => new Date(time).toISOString());
    return this.paid({ startsAt, endsAt, walkIn: true, ...fields });
  }

  /** It is running, and has one ticket. */
  ticketed = async () => this.running({ offeringId: await this.sell({ ...PRICED, issuesTickets: true }) });

  completed = (fields?) => this.act(this.running(fields), 'complete');

  async deliverable(fields?) {
    const booking = await this.completed(fields);
    await this.api.put(`/v1/bookings/${booking.id}/delivery`, DELIVERY);
    return booking;
  }

  delivered = (fields?) => this.act(this.deliverable(fields), 'delivery/send');

  /** The body that joins the queue for something full, and the hold that fills it. */
  async full() {
    const offeringId = await this.sell({ waitlist: { depth: 5 } }, 1);
    return { entry: this.holdOf({ offeringId }), hold: await this.held({ offeringId, customerId: 'first' }) };
  }

  waiting = async () => this.api.post('/v1/waitlist', (await this.full()).entry);

  async offered() {
    const { entry, hold } = await this.full();
    const joined = await this.api.post('/v1/waitlist', entry);
    await this.act(hold, 'cancel');
    await this.service.advance();
    return joined;
  }

  async message() {
    const { id } = await this.unpaid();
    await this.service.advance();
    return (await this.api.get(`/v1/messages?bookingId=${id}`)).items[0];
  }

  announcement = () => ({
    offeringId: this.room,
    ...between('22:00', '23:00'),
    subject: 'Doors',
    text: 'Shut',
  });

  /** A finished bulk action, asked for by the owner. */
  async announced() {
    const owner = await this.service.as('owner', this.ownerId);
    const action = await owner.ok.post('/v1/bulk-actions/message', this.announcement());
    await this.service.advance();
    return action;
  }

  /** The path of the room's calendar. */
  feed = async () => new URL((await this.api.post(`/v1/resources/${this.room}/calendar-feed`)).url).pathname;

  /** The guest link that was last mailed for each booking. */
  async tokensFor(...bookings) {
    await this.service.advance();
    const { items } = await this.api.get('/v1/sandbox/inbox?limit=20');
    return bookings.map(({ id }) => {
      const { text, bookingIds } = items.find(
        (mail) => mail.bookingIds.includes(id) && mail.text.includes('/guest/'),
      );
      return [...text.matchAll(/\/guest\/(\w+)/g)][bookingIds.indexOf(id)][1];
    });
  }
}

export const DELIVERY = { url: 'https://photos.example.com/album', expiresOn: '2080-06-03' };
