import { spawnSync } from 'node:child_process';

test('the reference of events is what their schemas give', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/generate-docs.js', '--check'], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
