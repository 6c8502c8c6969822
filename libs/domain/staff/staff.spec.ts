import { DecisionContext } from '../decision-context.js';
import { changeDetails, changeRole, inviteMember, repeatLaterChanges } from './manage.js';
import { recordAbout, staffOf } from './staff.js';

function withDesk() {
  const context = new DecisionContext(0, ({ initial }) => initial);
  inviteMember(context, 'rita', { role: 'admin' }, 'first details');
  const earlier = staffOf(context);
  changeRole(context, 'rita', { role: 'desk' });
  changeDetails(context, 'rita', 'second details');
  return { context, earlier };
}

test('a restore takes nothing from a log that could be read only to a point before the backup', () => {
  const { context, earlier } = withDesk();
  expect(repeatLaterChanges(context, earlier)).toBe(0);
  expect(staffOf(context).members.get('rita')).toMatchObject({
    access: { role: 'desk' },
    details: 'second details',
  });
});

test.each([
  [[], { hasPassword: true, hasAuthenticator: true, hasRecoveryCodes: true }],
  [['RecoveryCodeUsed'], { hasPassword: true, hasAuthenticator: true, hasRecoveryCodes: false }],
  [['RecoveryCodesReplaced'], { hasPassword: true, hasAuthenticator: true, hasRecoveryCodes: false }],
  [['AuthenticatorRemoved'], { hasPassword: true, hasAuthenticator: false }],
  [['AuthenticatorRemoved', 'AuthenticatorAdded'], { hasPassword: false, hasAuthenticator: false }],
])('a restore from before %j leaves %j', (since, left) => {
  function after(steps) {
    const { context } = withDesk();
    for (const step of ['PasswordSet', 'AuthenticatorAdded', 'RecoveryCodeUsed', ...steps])
      recordAbout(context, { type: `Staff${step}`, data: { staffId: 'rita' } });
    return context;
  }
  const restored = after([]);
  repeatLaterChanges(restored, staffOf(after(since)));
  expect(staffOf(restored).members.get('rita')).toMatchObject(left);
});

test('with 1,000 accounts nobody can be invited, but the command line can still make an admin', () => {
  const { context } = withDesk();
  for (let id = 1; id < 1_000; id++) inviteMember(context, `${id}`, { role: 'door' }, 'details');
  expect(() => inviteMember(context, 'more', { role: 'admin' }, 'details')).toThrow('at most 1000 accounts');
  expect(inviteMember(context, 'unnamed', { role: 'admin' }).id).toBe('unnamed');
});
