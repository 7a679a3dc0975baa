import { wholeTokens } from '@houselights/contracts/money';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../platform/platform';
import { onServer } from '../../testing/database';

const standing = (coins, ticketsLeft) => ({
  tokenUnits: String(wholeTokens(coins)),
  ticketsLeft,
  faults: [],
});

test('a process killed on either side of a purchase’s commit loses and doubles nothing', async () => {
  const server = process.env.TEST_DATABASE_URL;
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  const DATABASE_URL = server && new URL(`/${name}`, server).href;
  if (server) await onServer(server, `create database ${name}`);
  const folder = mkdtempSync(join(tmpdir(), 'houselights-kill-'));
  function run(DIE) {
    const { signal, stdout, stderr } = spawnSync(
      process.execPath,
      [
        '--import=tsx',
        '--conditions=@houselights/source',
        join(packageRoot, 'src/testing/dyingBuyer.ts'),
      ],
      {
        encoding: 'utf8',
        env: {
          PATH: process.env.PATH,
          DATABASE_URL,
          DATA_DIR: folder,
          WEB_DIR: folder,
          LOG_LEVEL: 'silent',
          DIE,
        },
      },
    );
    expect({ signal, stderr }).toMatchObject({ signal: DIE ? 'SIGKILL' : null, stderr: '' });
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }
  try {
    run('ledger');
    expect(run('answer')).toEqual([standing(1000, 3)]);
    expect(run('')).toEqual([standing(900, 2), standing(900, 2)]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
    if (server) await onServer(server, `drop database ${name} with (force)`);
  }
}, 300_000);
