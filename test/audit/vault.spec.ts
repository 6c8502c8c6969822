import { openPool } from '#libs/database/pool.js';
import { Vault, VAULT_SCHEMA } from '#libs/privacy/vault.js';
import { createDatabase } from '../support/database.js';

test("one person's same text encrypts alike, and shares no nonce with another text or person", async () => {
  const pool = openPool(await createDatabase());
  try {
    await pool.query(`create schema holdfast; ${VAULT_SCHEMA}`);
    const vault = new Vault(pool);
    const first = await vault.encrypt('ann', 'A cot, please');
    const others = [await vault.encrypt('ann', 'Two cots'), await vault.encrypt('bob', 'A cot, please')];
    const nonces = [first, ...others].map((encrypted) => encrypted.split('.')[1]);

    expect(await vault.encrypt('ann', 'A cot, please')).toBe(first);
    expect(new Set(nonces).size).toBe(3);
    expect(await vault.open(first)).toBe('A cot, please');
  } finally {
    await pool.end();
  }
});
