import type { Warning } from '#libs/domain/operation/warnings.js';
import type { Config } from '../platform/installation/config.js';

/** What only the first start makes. `path` is that of a link. */
export interface FirstAdmin {
  readonly key: string;
  readonly path: string;
}

export function banner(
  { sandbox, role, ADMIN_API_KEY, DATABASE_URL, DATA_DIR, EVENT_STORE_URL, PUBLIC_URL }: Config,
  origin: string,
  first?: FirstAdmin,
) {
  if (role === 'worker') return `A Holdfast worker is listening on ${origin} for health checks and metrics.`;
  const account = first
    ? `Make your admin account with this link. It works once, for 7 days:\n\n  ${PUBLIC_URL ?? origin}${first.path}`
    : '`holdfast admin-link` prints a link that makes an admin account.';
  const key = first
    ? `Admin key, shown only this once:\n\n  export KEY=${first.key}`
    : ADMIN_API_KEY
      ? 'The admin key is the one in ADMIN_API_KEY:\n\n  export KEY=$ADMIN_API_KEY'
      : 'The admin key was printed at the first start. If it is lost, `holdfast admin-key` makes another.';
  return `
Holdfast${sandbox ? ' (sandbox)' : ''} is listening on ${origin}
The dashboard is at ${origin}/admin, and the API reference at ${origin}/docs
Data is kept in ${DATABASE_URL ? 'the database at DATABASE_URL' : DATA_DIR}${EVENT_STORE_URL ? ', and the log at EVENT_STORE_URL' : ''}

${account}

${key}

Try:

  curl -X PUT ${origin}/v1/resources/court-1 -H "Authorization: Bearer $KEY" \\
    -H 'Content-Type: application/json' -d '{"name": "Court 1", "capacity": 1}'
`;
}

export const listWarnings = (warnings: Warning[]) =>
  warnings.map(({ message, remedy }) => `\n! ${message}\n  ${remedy}\n`).join('');
