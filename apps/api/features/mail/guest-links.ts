import { hash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { bookingFor } from '#libs/domain/cart/cart.js';
import { streamName } from '#libs/domain/decision-context.js';
import {
  GuestLink,
  type GuestLinkEvent,
  issueEntryLink,
  issueGuestLink,
  type Opened,
  openedBy,
} from '#libs/domain/guest/guest-link.js';
import { customerRecipient } from '#libs/domain/mail/contact.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { type EventIn, fold } from '#projections/projection.js';
import { StateReader } from '#libs/event-store/state-reader.js';
import { Address } from '../../platform/core/address.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';
import { Addresses } from './addresses.js';

/** A token has 192 random bits, so a fast hash is enough. It is hex, which no mail program cuts short. */
const newToken = () => randomBytes(24).toString('hex');

const hashOf = (token: string) => hash('sha256', token);

@Injectable()
export class GuestLinks {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly runner: CommandRunner,
    private readonly reader: StateReader,
    private readonly address: Address,
    private readonly addresses: Addresses,
  ) {}

  /** A guess at where customers reach a live service would mail them links that lead nowhere. */
  get areOn() {
    return this.config.sandbox || this.config.PUBLIC_URL !== undefined;
  }

  /** For a message that is nothing but its link. */
  async requireSendable({ caller }: RequestContext, bookingId: string) {
    if (!this.areOn)
      throw new Refusal('guest_links_off', 'Set PUBLIC_URL to where customers reach this service.');
    const { customerId } = await this.runner.read((context) => bookingFor(context, caller, bookingId));
    await this.addresses.require(customerRecipient(customerId));
  }

  /** A new address for each booking. Only the hashes are kept, so this is the one time that they are known. */
  async issue(bookingIds: string[], addressSince: number): Promise<string[]> {
    const tokens = bookingIds.map(newToken);
    await this.runner.commitAs('system:mail', (context) =>
      bookingIds.forEach((id, index) => issueGuestLink(context, id, hashOf(tokens[index]!), addressSince)),
    );
    return Promise.all(tokens.map((token) => this.addressOf(token)));
  }

  async issueForEntry(entryId: string, addressSince: number): Promise<string> {
    const token = newToken();
    await this.runner.commitAs('system:mail', (context) =>
      issueEntryLink(context, entryId, hashOf(token), addressSince),
    );
    return `${await this.addressOf(token)}?waitlist`;
  }

  private async addressOf(token: string) {
    return `${this.config.PUBLIC_URL ?? (await this.address.origin)}/guest/${token}`;
  }

  async open(token: string): Promise<Opened | undefined> {
    // Straight from the log, so that guesses take up no room in the cache.
    const stream = streamName(GuestLink, hashOf(token));
    const [events] = await this.store.readStreams([{ stream, version: 0 }], 1);
    const link = fold(GuestLink, null, events as EventIn<GuestLinkEvent>[]);
    return link ? this.reader.read((context) => openedBy(context, link)) : undefined;
  }
}
