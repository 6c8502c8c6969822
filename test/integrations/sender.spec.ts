import dns from 'node:dns';
import { jest } from '@jest/globals';
import { isPublic } from '#libs/webhooks/address-guard.js';
import { newSecret, Sender } from '#libs/webhooks/sender.js';
import { answering, startReceiver } from './receiver.js';

let receiver, resolver;
beforeEach(async () => {
  receiver = await startReceiver();
  // It replaces the resolver that sockets use too, so even with no guard every name leads to our own server.
  resolver = jest
    .spyOn(dns, 'lookup')
    .mockImplementation((_, options, answer) =>
      options.all ? answer(null, [{ address: '127.0.0.1', family: 4 }]) : answer(null, '127.0.0.1', 4),
    );
});
afterEach(() => {
  resolver.mockRestore();
  receiver.close();
});

async function send(sender, host) {
  const target = { url: `http://${host}:${receiver.port}/hook`, secret: newSecret() };
  return sender.send(target, { id: 'msg_1', body: '{}' }).finally(() => sender.close());
}

const anywhere = () => true;

test.each(['receiver.invalid', '127.0.0.1'])(
  'no connection is made to %s, which is loopback',
  async (host) => {
    expect(await send(new Sender(isPublic), host)).toEqual({
      responseStatus: null,
      error: '127.0.0.1 is not a public address, and WEBHOOKS_ALLOW_PRIVATE is off',
    });
    expect(receiver.connections).toBe(0);
  },
);

test('a name is resolved once, and the connection goes to the address that was checked', async () => {
  const allows = jest.fn(anywhere);
  expect(await send(new Sender(allows), 'receiver.invalid')).toEqual({ responseStatus: 200, error: null });
  expect(resolver).toHaveBeenCalledTimes(1);
  expect(allows.mock.calls).toEqual([['127.0.0.1']]);
  expect(receiver.requests[0].headers.host).toBe(`receiver.invalid:${receiver.port}`);
});

test.each([302, 307])('a %i is a failure, and is not followed', async (status) => {
  receiver.answer = answering(status, { location: `${receiver.url}/elsewhere` });
  expect(await send(new Sender(anywhere), '127.0.0.1')).toEqual({
    responseStatus: status,
    error: 'Redirects are not followed',
  });
  expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook']);
});

test('a receiver that never answers is given up on', async () => {
  receiver.answer = () => {};
  expect(await send(new Sender(anywhere, 100), '127.0.0.1')).toEqual({
    responseStatus: null,
    error: 'No answer within 0.1 s',
  });
});

test('an answer whose body never ends counts by its status', async () => {
  receiver.answer = (response) => response.write(Buffer.alloc(1_000_000));
  expect(await send(new Sender(anywhere), '127.0.0.1')).toEqual({ responseStatus: 200, error: null });
});
