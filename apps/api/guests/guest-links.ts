import { hash, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { GuestLink, isLive, issueGuestLink } from '#libs/domain/guest/guest-link.js';
import { streamName } from '#libs/domain/ledger.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { CONFIG, type Config } from '../boot/config.js';
import { Address } from '../core/address.js';
import { Decider } from '../core/decider.js';
import { EVENT_STORE } from '../core/tokens.js';

/** A token has 192 random bits, so a fast hash is enough. It is hex, which no mail program cuts short. */
const newToken = () => randomBytes(24).toString('hex');

const hashOf = (token: string) => hash('sha256', token);

@Injectable()
export class GuestLinks {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly decider: Decider,
    private readonly address: Address,
  ) {}

  /** A guess at where customers reach a live service would mail them links that lead nowhere. */
  get areOn() {
    return this.config.sandbox || this.config.PUBLIC_URL !== undefined;
  }

  /** For a message that is nothing but its link. */
  requireOn() {
    if (!this.areOn)
      throw new Refusal('guest_links_off', 'Set PUBLIC_URL to where customers reach this service.');
  }

  /** A new address for each booking. Only the hashes are kept, so this is the one time that they are known. */
  async issue(bookingIds: string[]): Promise<string[]> {
    const tokens = bookingIds.map(newToken);
    await this.decider.commitAs('system:mail', (ledger) =>
      bookingIds.forEach((id, index) => issueGuestLink(ledger, id, hashOf(tokens[index]!))),
    );
    const origin = this.config.PUBLIC_URL ?? (await this.address.origin);
    return tokens.map((token) => `${origin}/guest/${token}`);
  }

  async bookingIdFor(token: string): Promise<string | undefined> {
    // Straight from the log, so that guesses take up no room in the commit loop.
    const stream = streamName(GuestLink, hashOf(token));
    const [events] = await this.store.readStreams([{ stream, version: 0 }], 1);
    const link = events?.[0]?.data as GuestLink | undefined;
    return link && (await this.decider.read((ledger) => isLive(ledger, link))) ? link.bookingId : undefined;
  }
}
