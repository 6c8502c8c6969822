import { Books } from '../../../test/support/books.js';
import { orRefusal } from '../refusal.js';
import { issueKey, revokeKey } from './api-key.js';
import { requireNarrowBookingFilter } from './listing.js';
import { checkOwnerId } from './owner-id.js';

const KNOWN = ['harbour-club', 'host-1', 'flat-a', 'al'];
const check = (ownerId, newOwner?) => orRefusal(() => checkOwnerId(ownerId, KNOWN, newOwner));

test.each(['Harbour-Club', 'harbour_club', 'harbor-club', 'harbour-clubb', 'harbuor-club', 'harbour-clup'])(
  'the owner id %s is taken for a mistyped one, unless it is said to be new',
  (ownerId) => {
    expect(check(ownerId)).toMatchObject({ details: { ownerIds: ['harbour-club'] } });
    expect(check(ownerId, true)).toBeUndefined();
  },
);

test.each(['marina', 'host-2', 'host-12', 'flat-b', 'ali'])(
  'the owner id %s is taken for a new one, unless it is said to be in use',
  (ownerId) => {
    expect(check(ownerId)).toBeUndefined();
    expect(check(ownerId, false)).toMatchObject({ details: { ownerIds: KNOWN } });
  },
);

test('the last admin key cannot be revoked, even if a list that is out of date names another', () => {
  const books = new Books();
  const roles = { a: 'admin', b: 'admin', shop: 'storefront' };
  for (const [id, role] of Object.entries(roles))
    books.decide((context) => issueKey(context, id, { name: id, role, hash: id }));
  const revoke = (id, configured = false) =>
    books.decide((context) =>
      orRefusal(() => revokeKey(context, id, { configured, ids: ['a', 'b', 'shop'] })),
    );

  expect(revoke('a')).toHaveProperty('revokedAt');
  expect(revoke('b')).toMatchObject({ code: 'last_admin_key' });
  expect(revoke('shop')).toHaveProperty('revokedAt');
  expect(revoke('b', true)).toHaveProperty('revokedAt');
});

test.each([
  [{}, false],
  [{ open: false }, false],
  [{ open: true }, true],
  [{ customerId: 'ann' }, true],
  [{ cartId: 'cart' }, true],
])('a storefront may list bookings by %j: %s', (filter, isAllowed) => {
  const refusal = (role) => orRefusal(() => requireNarrowBookingFilter({ role }, filter))?.code;
  expect([refusal('storefront'), refusal('auditor')]).toEqual([
    isAllowed ? undefined : 'forbidden',
    undefined,
  ]);
});
