import type { Decision } from '#libs/domain/decision-context.js';
import { inviteMember } from '#libs/domain/staff/manage.js';
import type { CredentialStore } from './credential-store.js';
import { issueLink, LINK_SECONDS } from './passwords.js';

type Commit = (decide: Decision<unknown>) => Promise<unknown>;

/** Invites an admin who is not named yet: whoever opens the link gives their name and address. Answers with its path. */
export async function issueAdminLink(store: CredentialStore, commit: Commit, staffId: string) {
  await commit((context) => inviteMember(context, staffId, { role: 'admin' }));
  return issueLink(store, staffId, LINK_SECONDS.invitation);
}
