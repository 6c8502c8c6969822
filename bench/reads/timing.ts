import type { Connection } from '../tools/connection.js';
import { median } from '../tools/statistics.js';

export interface Read {
  readonly api: Connection;
  readonly path: string;
}

/**
 * The median milliseconds of two reads, and their last answers. They take turns, so that a slow moment falls on both.
 * With turns of one request, each finds its server idle. With longer turns, most find it awake.
 */
export async function timeInTurn(reads: [Read, Read], rounds: number, inARow = 1) {
  const timed = reads.map((read) => ({ ...read, ms: [] as number[], answer: '' }));
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const read of round % 2 ? timed : timed.toReversed()) {
      for (let count = 0; count < inARow; count++) {
        const began = performance.now();
        read.answer = await read.api.expect(200, { method: 'GET', path: read.path });
        if (round >= 0) read.ms.push(performance.now() - began);
      }
    }
  }
  const [first, second] = timed.map(({ ms, answer }) => ({ ms: median(ms), answer }));
  return [first!, second!] as const;
}
