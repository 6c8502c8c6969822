import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUGS } from '../../simulation/planted/bugs.js';
import { faultIn, renumbered, verify } from '../audit/journal.js';

// In a process of its own, because it replaces the clock and the timers.
function simulate(options, ...more) {
  const run = spawnSync(process.execPath, ['dist/simulation/main.js', ...options.split(' '), ...more]);
  return { status: run.status, said: `${run.stdout}${run.stderr}` };
}

// These have many faults. Any change to the service reshuffles their runs, so only common paths are asked for.
describe('a few seeds', () => {
  let run, log;

  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'holdfast-'));
    run = simulate('--seed 6 --commands 750 --per-seed 250 --log', join(folder, 'log'));
    log = readFileSync(join(folder, 'log'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    rmSync(folder, { recursive: true });
  }, 300_000);

  test('pass every check', () => {
    expect(run.said).toContain('All 750 commands passed.');
    expect(run.status).toBe(0);
  });

  test('meet crashes, conflicts, lost answers and lapsed holds', () => {
    const paths = ['crash', 'conflict', 'store answer lost', 'lost answer recovered', 'webhook lost'];
    const outcomes = ['slot_taken', 'hold_expired', 'RefundSucceeded', 'EntryJoined'];

    expect([...paths, ...outcomes].filter((each) => !new RegExp(`${each} \\d`).test(run.said))).toEqual([]);
  });

  test('each give a log of their own, which is the same in another process and with no seed before it', () => {
    const seals = run.said.match(/seal\S+/g);

    expect(new Set(seals).size).toBe(3);
    expect(simulate('--seed 8 --commands 250').said.match(/seal\S+/g)).toEqual([seals[2]]);
  }, 300_000);

  test('give a log that verifies the same when few streams stay in memory', () => {
    expect(run.said).toContain(verify(log, { streamsInMemory: 2 }).seal);
  });

  test('give a log in which the verifier misses no lost claim event, even with the versions put right', () => {
    const start = log.slice(
      0,
      log.findIndex(({ type }, index) => index > 200 && type === 'ReceiptStored'),
    );
    const claims = start.filter(({ type }) => type.startsWith('Hold') && type !== 'HoldFinished');
    const faultWithout = (lost) => faultIn(renumbered(start.filter((each) => each !== lost)));

    expect(faultIn(start)).toBe('none');
    expect(claims.length).toBeGreaterThan(30);
    expect(claims.filter((lost) => faultWithout(lost) === 'none')).toEqual([]);
  });
});

test('a planted bug fails the run, which says how to repeat it', () => {
  const { status, said } = simulate('--seed 6 --commands 250 --plant ignore-receipt');

  expect(said).toMatch(/Seed 6 failed after \d+ commands in all, at the check "(written once|answer)"/);
  expect(said).toContain('npm run simulate -- --seed 6 --commands 250 --plant ignore-receipt');
  expect(status).toBe(1);
}, 300_000);

test.each(Object.entries(BUGS))('the bug %s still has a place to be planted', (_, { file, find }) => {
  expect(readFileSync(`dist/${file}`, 'utf8')).toMatch(find);
});
