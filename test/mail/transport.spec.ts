import { requiresTls, Smtp } from '#libs/notifications/smtp.js';
import { newCertificate, startMailServer } from './support.js';

const MAIL = {
  messageId: '<1@holdfast>',
  to: { name: '', address: 'sender.relay@example.com' },
  subject: 'Hello',
  text: 'Hello',
  html: 'Hello',
  calendars: [],
};
const certificate = newCertificate();
const STARTTLS = { ...certificate, disabledCommands: [] };
const SMTPS = { ...certificate, secure: true };
const trusting = ({ cert }) => `tls.ca=${encodeURIComponent(cert)}`;

/** Sends one mail to a new server, and gives that server and the error, if any. */
async function sendTo(tls, { scheme = 'smtp', query = '', answers = {} } = {}) {
  const server = Object.assign(await startMailServer(tls), { answers });
  const smtp = new Smtp(`${scheme}://desk:secret@127.0.0.1:${server.port}?${query}`, 'club@example.com');
  const error = await smtp.send(MAIL).catch((error) => error);
  smtp.close();
  await server.stop();
  return { ...server, error };
}

describe('TLS', () => {
  test.each([
    ['smtp://user:password@mail.example.com:587', true],
    ['smtp://10.0.0.5', true],
    ['smtp://127.0.0.1.example.com', true],
    ['smtp://localhost?requireTLS=true', true],
    ['smtp://localhost:25', false],
    ['smtp://127.0.0.2', false],
    ['smtp://[::1]', false],
    ['smtp://mail.example.com?requireTLS=false', false],
    ['smtp://mail.example.com?ignoreTLS=true', false],
  ])('is required, unless on loopback or turned off: %s', (url, required) => {
    expect(requiresTls(url)).toBe(required);
  });

  test.each([
    ['smtp', STARTTLS],
    ['smtps', SMTPS],
  ])('carries the password and the mail over %s', async (scheme, tls) => {
    expect(await sendTo(tls, { scheme, query: trusting(certificate) })).toMatchObject({
      error: undefined,
      logins: [{ username: 'desk', secure: true }],
      received: [{ subject: 'Hello', secure: true }],
    });
  });

  test('that is required and not offered keeps the password from the server', async () => {
    expect(await sendTo({}, { query: 'requireTLS=true' })).toMatchObject({
      error: { message: expect.stringContaining('offers no TLS'), final: false },
      logins: [],
      received: [],
    });
  });

  const misnamed = newCertificate('DNS:other.example');
  test.each([
    ['smtp', STARTTLS, '', 'self-signed certificate'],
    ['smtps', SMTPS, '', 'self-signed certificate'],
    ['smtps', { ...SMTPS, ...misnamed }, trusting(misnamed), "does not match certificate's altnames"],
    ['smtps', {}, '', 'does not begin with TLS'],
  ])('names the cause when it fails over %s (%#)', async (scheme, tls, query, cause) => {
    expect(await sendTo(tls, { scheme, query })).toMatchObject({
      error: { message: expect.stringContaining(cause), final: false },
      logins: [],
    });
  });
});

describe("only the recipient's own faults are final", () => {
  const to = `<${MAIL.to.address}>`;
  test.concurrent.each([
    ['RCPT', 550, `5.1.1 ${to}: Recipient address rejected: User unknown in relay recipient table`, true],
    ['RCPT', 550, '5.2.1 The email account that you tried to reach is disabled', true],
    ['RCPT', 550, 'Requested action not taken: mailbox unavailable', true],
    ['RCPT', 554, `5.7.1 ${to}: Relay access denied`, false],
    ['RCPT', 550, 'Mailbox unavailable. Unable to relay', false],
    ['RCPT', 553, '5.7.1 <club@example.com>: Sender address rejected: not owned by user', false],
    ['RCPT', 550, '5.1.1 <club@example.com>: Sender address rejected: User unknown', false],
    ['RCPT', 530, '5.7.0 Authentication required', false],
    ['RCPT', 450, `4.1.1 ${to}: User unknown, try later`, false],
    ['RCPT', 550, '5.7.1 Client host blocked', false],
    ['DATA', 550, '5.4.5 Daily user sending quota exceeded', false],
    ['DATA', 554, 'Message rejected: Email address is not verified', false],
  ])('%s %d %s', async (step, code, words, final) => {
    const { error } = await sendTo({}, { answers: { [step]: [code, words] } });
    expect(error).toMatchObject({ final, message: expect.stringContaining(`answered ${code}`) });
    expect(error.message).not.toContain('@');
  });
});

test.each([
  ['Club: Tennis <desk@example.com>', 'Club: Tennis'],
  ['"Club, Ltd" <desk@example.com>', 'Club, Ltd'],
  ['The 12" Club <desk@example.com>', 'The 12" Club'],
  ['desk@example.com', ''],
])('mail from %s arrives under that name', async (from, name) => {
  const server = await startMailServer();
  const to = { name: '', address: 'guest@example.com' };
  await new Smtp(server.env.SMTP_URL, from).send({ to, text: 'Hello', calendars: [] }).finally(server.stop);
  expect(server.received[0].from.value).toEqual([{ name, address: 'desk@example.com' }]);
});
