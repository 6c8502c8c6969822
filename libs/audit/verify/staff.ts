import { type Event, type Must, mustHold } from './records.js';

const must: Must = mustHold('access');

export interface StaffData {
  readonly staffId?: string;
  readonly role?: string;
  readonly voidsPassword?: boolean;
}

interface Account {
  role: string;
  hasPassword?: boolean;
  isRemoved?: boolean;
}

/** What can follow a removal: an erasure, and the end of a mail that was under way. */
const AFTER_REMOVAL = ['StaffErased', 'StaffMailFailed'];

const isAdmin = ({ role, hasPassword, isRemoved }: Account) => role === 'admin' && hasPassword && !isRemoved;

/** The staff's accounts. They are few, so they stay in memory. */
export class Accounts {
  private readonly byId = new Map<string, Account>();

  /** Whoever acts is on the staff, in the role that the log gives for the deed. */
  checkActor(actor: string) {
    const [role, id = ''] = actor.split(':');
    const account = this.byId.get(id);
    if (!account) return;
    must(!account.isRemoved, () => `${actor} acts after being removed from the staff.`);
    must(account.role === role, () => `${actor} acts while having the role ${account.role}.`);
  }

  apply({ type, actor, data: { staffId, role, voidsPassword } }: Event<StaffData>) {
    if (staffId === undefined) return;
    const account = this.byId.get(staffId);
    if (type === 'StaffInvited') {
      must(!account, () => `The account ${staffId} is made twice.`);
      this.byId.set(staffId, { role: role! });
      return;
    }
    must(account, () => `Nobody invited ${staffId}.`);
    must(
      !account.isRemoved || AFTER_REMOVAL.includes(type),
      () => `The account ${staffId} has been removed.`,
    );
    must(account.isRemoved || type !== 'StaffErased', () => `The account ${staffId} is erased while in use.`);

    const wasAdmin = isAdmin(account);
    if (type === 'StaffRoleChanged') account.role = role!;
    if (type === 'StaffRemoved') account.isRemoved = true;
    if (type === 'StaffPasswordSet' || voidsPassword) account.hasPassword = !voidsPassword;
    must(
      !wasAdmin || actor === 'system:restore' || [...this.byId.values()].some(isAdmin),
      () => 'No admin is left.',
    );
  }
}
