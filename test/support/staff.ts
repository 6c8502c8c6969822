import { URI } from 'otpauth';
import { newVisitor } from '../api/support.js';
import { client } from './api.js';
import { unique } from './catalogue.js';

export const PASSWORD = 'a password for tests';

export const tokenIn = (text) => /set-password#([\w-]+)/.exec(text)[1];

/** What an authenticator app shows, so many half-minutes from now. The service takes one step either way. */
export const codeOf = (uri, steps = 0) => URI.parse(uri).generate({ timestamp: Date.now() + steps * 30_000 });

/** Keeps its cookies and its CSRF token, and comes from an address of its own. `on` reaches another node with them. */
export function newBrowser(service, headers = newVisitor()) {
  const cookies = new Map();
  let csrfToken = '';
  function on({ origin }) {
    const sender =
      (method) =>
      async (path, body?, more = {}) => {
        const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
        const all = { cookie, 'x-csrf-token': csrfToken, ...headers, ...more };
        const answer = await client(origin)[method](path, body, all);
        for (const line of answer.headers.getSetCookie()) cookies.set(...line.split(';')[0].split('='));
        csrfToken = answer.body?.csrfToken ?? csrfToken;
        return answer;
      };
    const succeeder =
      (method) =>
      async (...request) => {
        const { status, body } = await sender(method)(...request);
        if (status >= 300) throw new Error(`${method} ${request[0]} gave ${status}: ${JSON.stringify(body)}`);
        return body;
      };
    const byMethod = (make) =>
      Object.fromEntries(['get', 'post', 'put', 'delete'].map((method) => [method, make(method)]));
    const signIn = ({ email, password }, code?) =>
      sender('post')('/v1/session/password', { email, password, code });
    return { ...byMethod(sender), ok: byMethod(succeeder), signIn, cookies, on };
  }
  return on(service);
}

export function invite({ api }, fields = {}) {
  const person = { name: 'Test Person', email: `${unique('staff')}@example.com`, role: 'desk' };
  return api.ok.post('/v1/staff', { ...person, byMail: false, ...fields });
}

/** Someone who has accepted an invitation. */
export async function enrol(service, fields = {}) {
  const { id, email, link } = await invite(service, fields);
  const person = { id, email, password: PASSWORD, browser: newBrowser(service) };
  await person.browser.ok.post('/v1/password-links/use', { token: tokenIn(link), password: PASSWORD });
  return person;
}

/** Someone who is signed in too, which costs a second hash of their password. */
export async function hire(service, fields = {}) {
  const person = await enrol(service, fields);
  await person.browser.ok.post('/v1/session/password', { email: person.email, password: PASSWORD });
  return person;
}

export async function addAuthenticator({ browser, password }) {
  const { uri, recoveryCodes } = await browser.ok.post('/v1/account/authenticator', { password });
  const firstCode = codeOf(uri);
  await browser.ok.post('/v1/account/authenticator/confirm', { code: firstCode });
  return { uri, recoveryCodes, firstCode };
}
