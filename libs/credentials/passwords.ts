/** Passwords, and the links that set them. Each function gives undefined or false for a secret that is wrong. */
import { betterAuthFor, EMAIL, unlessWrong } from './better-auth.js';
import type { Credentials, CredentialStore } from './credential-store.js';

const MAX_LINKS = 10;

export const LINK_SECONDS = { invitation: 7 * 24 * 3_600, reset: 3_600 };

/** It takes as long where there is no password as where there is one. */
export async function isPassword({ password: stored }: Credentials, password: string) {
  const { api } = await betterAuthFor({ password: stored });
  return Boolean(await unlessWrong(api.signInEmail({ body: { email: EMAIL, password } })));
}

/** Whoever knew the old password may have asked for a link, or have a browser that is known. */
const afresh = (credentials: Credentials) => ({ credentials: { ...credentials, links: [], browsers: [] } });

export async function changePassword(credentials: Credentials, currentPassword: string, newPassword: string) {
  const auth = await betterAuthFor(credentials);
  const call = { headers: await auth.signedIn(), body: { currentPassword, newPassword } };
  return (await unlessWrong(auth.api.changePassword(call))) && afresh(auth.changed());
}

/** Answers with the link's path. Its token follows the "#", which a browser sends to no server and no proxy's log. */
export async function issueLink(store: CredentialStore, staffId: string, linkSeconds: number) {
  const { token } = await store.change(staffId, async (credentials) => {
    let token = '';
    const links = credentials.links?.slice(1 - MAX_LINKS);
    const auth = await betterAuthFor(
      { ...credentials, links },
      { linkSeconds, onLink: (it) => (token = it) },
    );
    await auth.api.requestPasswordReset({ body: { email: EMAIL } });
    return { credentials: auth.changed(), token };
  });
  return `/admin/set-password#${staffId}-${token}`;
}

export function partsOfLink(token: string) {
  const [, staffId = '', secret = ''] = /^([^-]+)-(.+)$/.exec(token) ?? [];
  return { staffId, secret };
}

export async function hasLink(credentials: Credentials, secret: string) {
  const link = await (await betterAuthFor(credentials)).findLink(secret);
  return link !== null && link.expiresAt > new Date();
}

/** It leaves the authenticator as it is, so a link is no way round it. */
export async function setPasswordByLink(credentials: Credentials, secret: string, newPassword: string) {
  const auth = await betterAuthFor(credentials);
  const body = { token: secret, newPassword };
  return (await unlessWrong(auth.api.resetPassword({ body }))) && afresh(auth.changed());
}
