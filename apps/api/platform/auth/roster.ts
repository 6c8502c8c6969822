import { Injectable } from '@nestjs/common';
import { isSameAddress } from '#libs/domain/customer/email.js';
import { currentMembers, type Member, staffOf } from '#libs/domain/staff/staff.js';
import { StateReader } from '#libs/event-store/state-reader.js';
import { Vault } from '#libs/privacy/vault.js';

export interface Details {
  readonly name: string;
  readonly email: string;
}

/** The name and address are null once erased, and until someone accepts a link that named nobody. */
export type Person = Member & { readonly name: string | null; readonly email: string | null };

export const ERASED = 'name erased';

/** Reads the staff from the log, so an answer includes every change that any node has acknowledged. */
@Injectable()
export class Roster {
  constructor(
    private readonly reader: StateReader,
    private readonly vault: Vault,
  ) {}

  read() {
    return this.reader.read(staffOf);
  }

  /** Undefined for someone who has been removed. */
  async find(id: string): Promise<Person | undefined> {
    const member = (await this.read()).members.get(id);
    return member && !member.removedAt ? this.withDetails(member) : undefined;
  }

  /** It does the same work whether or not anyone has the address. */
  async withAddress(email: string): Promise<Person | undefined> {
    const everyone = await this.allWithDetails(currentMembers(await this.read()));
    return everyone.find((person) => isSameAddress(person.email, email));
  }

  /** By id. Those that are no person's, such as a key's, are left out. */
  async namesOf(ids: readonly string[]): Promise<Map<string, string>> {
    const { members } = await this.read();
    const people = await this.allWithDetails([...new Set(ids)].flatMap((id) => members.get(id) ?? []));
    return new Map(
      people.map(({ id, name, erasedKeyId }) => [id, name ?? (erasedKeyId ? ERASED : 'Someone')]),
    );
  }

  async withDetails(member: Member) {
    return (await this.allWithDetails([member]))[0]!;
  }

  async allWithDetails(members: Member[]): Promise<Person[]> {
    const open = await this.vault.opener(members.map(({ details }) => details));
    return members.map((member) => ({
      ...{ ...member, name: null, email: null },
      ...(JSON.parse(open(member.details) ?? '{}') as Partial<Details>),
    }));
  }
}
