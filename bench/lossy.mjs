/** Viewers behind a poor link, with the site in one network namespace and their browser in another. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { start } from '../scripts/setup/children.mjs';
import { findProgram } from '../scripts/setup/programs.mjs';
import { needMediaMtx } from './support/live/shows.mjs';

export default async function lossy() {
  needMediaMtx();
  if (
    process.getuid?.() !== 0 ||
    !['unshare', 'nsenter', 'ip', 'python3'].every((name) => findProgram(name))
  )
    throw new Error('it needs Linux, root, iproute2 and python3');
  const folder = mkdtempSync(join(tmpdir(), 'houselights-lossy-'));
  const env = { LINK_DIR: folder };
  // PostgreSQL's port is out of a namespace's reach, but a socket in a folder is not.
  const database = process.env.DATABASE_URL && new URL(process.env.DATABASE_URL);
  const bridge = createServer((near) => {
    const far = connect(database.port || 5432, database.hostname).setNoDelay();
    near
      .on('error', () => far.destroy())
      .pipe(far.on('error', () => near.destroy()))
      .pipe(near);
  });
  if (database) {
    await once(bridge.listen(join(folder, `.s.PGSQL.${database.port || 5432}`)), 'listening');
    env.DATABASE_URL = Object.assign(new URL(database), { search: `host=${folder}` }).href;
  }
  try {
    const inside = join(import.meta.dirname, 'support/live/linked.mjs');
    const child = start('unshare', ['--net', process.execPath, inside], {
      env,
      stdio: ['ignore', 'pipe', 2],
    });
    const rows = await text(child.stdout);
    if (!rows) throw new Error('it failed; the cause is above');
    return JSON.parse(rows);
  } finally {
    bridge.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
