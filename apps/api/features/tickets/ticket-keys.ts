import { Injectable } from '@nestjs/common';
import { Vault } from '#libs/privacy/vault.js';
import { TicketCodes } from '#libs/tickets/codes.js';

/** The one holder of the keys from which codes are made. */
@Injectable()
export class TicketKeys {
  private known?: TicketCodes;

  constructor(private readonly vault: Vault) {}

  /** With the keys as they are now, because `holdfast keys import` can add one while the service runs. */
  async codes() {
    return (this.known = new TicketCodes(await this.vault.serviceKeys('ticket codes')));
  }

  /** A good code takes no query. */
  async ticketIdIn(code: string) {
    return this.known?.ticketIdIn(code) ?? (await this.codes()).ticketIdIn(code);
  }
}
