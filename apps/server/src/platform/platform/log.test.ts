import { expect, test } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { packageRoot } from '.';

const SCRIPT = `
  import { createLog } from './src/platform/platform/log.ts';
  console.log('The banner');
  const log = createLog({ logLevel: 'info' });
  for (let count = 0; count < 20_000; count++) log.info('x'.repeat(500));
  console.error('Still running');
  process.stdin.resume();
`;

test.each([
  ['that nobody reads', () => 'pipe'],
  ['on a full disk', () => openSync('/dev/full', 'w')],
])('a log %s does not stop the process', async (_, output) => {
  const flags = ['--import=tsx', '--conditions=@houselights/source', '--input-type=module'];
  const child = spawn(process.execPath, [...flags, '--eval', SCRIPT], {
    cwd: packageRoot,
    stdio: ['pipe', output(), 'pipe'],
  });
  const [said] = await once(child.stderr, 'data').finally(() => child.kill('SIGKILL'));
  expect(String(said)).toBe('Still running\n');
});
