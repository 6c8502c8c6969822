import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { ADMIN_KEY, startService } from './support/service.js';

test("the README's requests hold, confirm and list a booking, and show availability fall", async () => {
  const readme = await readFile('README.md', 'utf8');
  const [, script] = /```sh\n(api\(\).*?)```/s.exec(readme);
  const service = await startService({ sandbox: false });
  const run = promisify(execFile)('sh', ['-c', script.replace('http://127.0.0.1:3000', service.origin)], {
    env: { PATH: process.env.PATH, KEY: ADMIN_KEY },
  });
  const { stdout } = await run.finally(service.stop);

  const [, , confirmed, list, availability] = stdout.trim().split('\n').map(JSON.parse);
  expect(confirmed.status).toBe('confirmed');
  expect(list.items).toEqual([confirmed]);
  expect(availability.segments.map(({ available }) => available)).toEqual([2, 1, 2]);
});
