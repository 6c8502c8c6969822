import { isPublic, objectionTo, objectionToHost } from './address-guard.js';

// These only classify text. Nothing here resolves a name or opens a connection.

test.each([
  ['loopback', ['127.0.0.1', '127.8.9.10', '::1']],
  ['unspecified', ['0.0.0.0', '::']],
  ['private', ['10.1.2.3', '172.16.0.1', '172.31.255.255', '192.168.1.1', '100.64.0.1', 'fd00::1']],
  ['link-local', ['169.254.1.1', 'fe80::1', 'fe80::1%eth0']],
  ['multicast and reserved', ['224.0.0.1', '255.255.255.255', '240.0.0.1', '198.18.0.1', 'ff02::1']],
  ['wrapped IPv4', ['::ffff:127.0.0.1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1']],
])('%s addresses are not public', (_, addresses) => {
  expect(addresses.filter(isPublic)).toEqual([]);
});

test('addresses just outside those ranges are public', () => {
  const addresses = ['11.0.0.1', '172.32.0.1', '169.255.0.1', '2a00::1'];
  expect(addresses.filter(isPublic)).toEqual(addresses);
});

test('one private address among public ones refuses them all', () => {
  expect(objectionTo(['11.0.0.1', '10.0.0.1'], isPublic)).toMatch(/^10\.0\.0\.1 is not a public address/);
  expect(objectionTo(['11.0.0.1'], isPublic)).toBeUndefined();
});

test.each(['127.1', '2130706433', '0x7f.0.0.1', '0177.0.0.1', '127.0.0.1.', '[::1]', '[::ffff:127.0.0.1]'])(
  'loopback is refused when it is spelled %s',
  (host) => expect(objectionToHost(new URL(`http://${host}/`), isPublic)).toMatch(/not a public address/),
);
