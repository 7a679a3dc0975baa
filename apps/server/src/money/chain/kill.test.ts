import { wholeTokens } from '@houselights/contracts/money';
import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../platform/platform';
import { until } from '../../testing/chain';

test('the demo starts again after kill -9 in a deposit and in a withdrawal, and leaves no chain running', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'houselights-kill-'));
  const run = (script: string, death: object, ...words: string[]) =>
    spawnSync(
      process.execPath,
      ['--import=tsx', '--conditions=@houselights/source', join(packageRoot, script), ...words],
      {
        encoding: 'utf8',
        env: {
          PATH: process.env.PATH,
          DATA_DIR: folder,
          WEB_DIR: folder,
          LOG_LEVEL: 'silent',
          ...death,
        },
      },
    );
  const chainHasEnded = () =>
    fetch(`http://127.0.0.1:${readFileSync(join(folder, 'chain/port'), 'utf8')}`).then(
      () => false,
      () => true,
    );
  try {
    // As the deposit is credited; then with the withdrawal mined, and not yet booked.
    for (const step of [
      { DIE: 'insert into ledger_transfers', DIE_AT: '1' },
      { DIE: 'update "withdrawals"', DIE_AT: '2' },
    ]) {
      expect(run('src/testing/dyingDemo.ts', step)).toMatchObject({
        signal: 'SIGKILL',
        stderr: '',
      });
      await until(chainHasEnded);
    }
    expect(run('src/testing/dyingDemo.ts', {})).toMatchObject({
      status: 0,
      stdout: String(wholeTokens(300)),
    });
    const { status, stdout } = run('src/app/cli/main.ts', {}, 'reconcile');
    expect(stdout).toMatch(/Ledger +300 GLOW[^]*Ledger and chain agree\.\n$/);
    expect(status).toBe(0);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}, 300_000);
