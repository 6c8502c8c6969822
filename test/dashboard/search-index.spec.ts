import { openPool } from '#libs/database/pool.js';
import { matcherFor } from '#libs/privacy/search-terms.js';
import { Vault, VAULT_SCHEMA } from '#libs/privacy/vault.js';
import { createDatabase } from '../support/database.js';

const word = (n) => ((n * 2_654_435_761) % 6 ** 7).toString(6).replace(/\d/g, (digit) => 'aéNkol'[digit]);

it('suggests everyone who matches, in order, near or far, and few who do not', async () => {
  const pool = openPool(await createDatabase(), { options: '-c synchronous_commit=off' });
  try {
    await pool.query(`create schema holdfast; ${VAULT_SCHEMA}`);
    const vault = new Vault(pool);
    const people = Array.from({ length: 900 }, (_, n) => [`p${1_000 + n}`, `${word(n)} ${word(n + 900)}`]);
    await Promise.all(people.map(([id, name]) => vault.encrypt(id, name, name)));

    async function suggested(query, afterId = '') {
      const page = await vault.index.candidates(query, afterId, 70);
      return page.length < 70 ? page : [...page, ...(await suggested(query, page.at(-1)))];
    }
    for (const query of ['e', 'NE', 'kol', 'ko ane', word(5), word(1_700).slice(2), people[899][1]]) {
      const matching = people.filter(([, name]) => matcherFor(query)(name)).map(([id]) => id);
      const found = await suggested(query);
      expect(matching).not.toEqual([]);
      expect(found.filter((id) => matching.includes(id))).toEqual(matching);
      if (query.length > 1) expect(found.length).toBeLessThan(matching.length + 20);
    }

    await vault.destroy(await vault.keyIdOf(people[899][0]));
    expect(await suggested(people[899][1])).toEqual([]);
  } finally {
    await pool.end();
  }
});
