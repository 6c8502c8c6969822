import { randomUUID } from 'node:crypto';
import { times } from './contract.js';
import { add, total } from './log.js';

/** The most times that any of a node's commands was decided, while a rival wrote to their stream without pause. */
export async function mostTriesAgainst(rival, node) {
  const id = randomUUID();
  await node.commit(total(id));
  let busy = true;
  const clients = times(8, async () => {
    while (busy) await rival.commit(add(id));
  });

  const tries = [];
  while (tries.length < 10) {
    let decided = 0;
    await rival.commit(add(id));
    await node.commit((context) => (decided++, add(id)(context)));
    tries.push(decided);
  }
  busy = false;
  await Promise.all(clients);
  return Math.max(...tries);
}
