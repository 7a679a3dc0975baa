// A PostgreSQL of the benchmark's own, with its default settings and so with fsync on, which it may stop.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { start } from '../../../scripts/setup/children.mjs';
import { findProgram } from '../../../scripts/setup/programs.mjs';
import { nextPort, until } from '../site.mjs';

const DEBIANS = '/usr/lib/postgresql';

function findPrograms() {
  const initdb = findProgram('initdb');
  if (initdb) return dirname(initdb);
  if (!existsSync(DEBIANS)) throw new Error('it needs PostgreSQL’s initdb on the PATH');
  return join(DEBIANS, String(Math.max(...readdirSync(DEBIANS).map(Number))), 'bin');
}

export async function startPostgres() {
  const programs = findPrograms();
  const cwd = mkdtempSync(join(tmpdir(), 'houselights-postgres-'));
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  // It refuses to run as root.
  const owner = process.getuid() === 0 && { uid: idOf('-u'), gid: idOf('-g') };
  if (owner) chownSync(cwd, owner.uid, owner.gid);
  const options = { cwd, ...owner, stdio: 'ignore' };
  const fresh = '-D . -U postgres -A trust -E UTF8 --no-locale --no-sync';
  execFileSync(join(programs, 'initdb'), fresh.split(' '), options);
  const port = await nextPort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let child;
  const server = {
    url,
    async start() {
      const args = ['-D', '.', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
      child = start(join(programs, 'postgres'), args, options);
      await until('PostgreSQL', () => {
        if (child.exitCode !== null) throw new Error('PostgreSQL did not start.');
        const client = new pg.Client(url);
        return client.connect().then(
          () => client.end().then(() => true),
          () => false,
        );
      });
    },
    async stop() {
      if (child.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
    },
    async discard() {
      await server.stop();
      rmSync(cwd, { recursive: true });
    },
  };
  await server.start();
  return server;
}
