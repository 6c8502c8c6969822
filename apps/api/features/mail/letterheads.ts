import { Inject, Injectable } from '@nestjs/common';
import type { Business } from '#libs/domain/site/business.js';
import { letterheadOf } from '#libs/notifications/letter.js';
import { Address } from '../../platform/core/address.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';

@Injectable()
export class Letterheads {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly address: Address,
  ) {}

  /** As for guest links, only a sandbox guesses where customers reach it. */
  async of(business?: Business) {
    const { PUBLIC_URL, sandbox } = this.config;
    return letterheadOf(business, PUBLIC_URL ?? (sandbox ? await this.address.origin : undefined));
  }
}
