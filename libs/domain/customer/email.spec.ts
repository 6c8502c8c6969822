import { Email } from './email.js';

test('an address with a lone surrogate is refused, and does not throw', () => {
  expect(Email.safeParse('\ud800@example.com').error.issues).toMatchObject([
    { message: expect.stringContaining('lone surrogate') },
  ]);
});
