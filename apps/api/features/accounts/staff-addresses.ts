import { Injectable } from '@nestjs/common';
import { oneAtATime } from '#libs/database/pool.js';
import { Refusal } from '#libs/domain/refusal.js';
import { holderOf } from '#libs/domain/staff/staff.js';
import { Vault } from '#libs/privacy/vault.js';
import { type Details, Roster } from '../../platform/auth/roster.js';
import { Database } from '../../platform/installation/database.js';

export const addressInUse = () =>
  new Refusal('address_in_use', 'Someone on the staff has this address already.');

/** Keeps each address to one account. A decision cannot, because it sees addresses only encrypted. */
@Injectable()
export class StaffAddresses {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly vault: Vault,
  ) {}

  /** `save` is given the encrypted details, or undefined if the address is someone else's. */
  claim<Result>(staffId: string, { name, email }: Details, save: (details?: string) => Promise<Result>) {
    return oneAtATime(this.database.locks, 'staff addresses', async () => {
      const holder = await this.roster.withAddress(email);
      if (holder && holder.id !== staffId) return save();
      return save(await this.vault.encrypt(holderOf(staffId), JSON.stringify({ name, email })));
    });
  }
}
