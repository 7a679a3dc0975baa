import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import pg from 'pg';

/** A database of its own on the PostgreSQL server, reached over a link that can break. */
export async function openBreakableDatabase(serverUrl: string) {
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  const name = `e2e_${crypto.randomUUID().replaceAll('-', '')}`;
  await admin.query(`create database ${name}`);
  let armed = false;
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: admin.port, host: admin.host, noDelay: true });
    let moved = false;
    // A prepared statement's text is sent once, and after that only its name.
    const marks = ['ledger_transfers'];
    near.on('data', (bytes) => {
      marks.push(...(String(bytes).match(/statement \d+\0(?=[^\0]*ledger_transfers)/) ?? []));
      moved ||= armed && marks.some((mark) => bytes.includes(mark));
      if (!moved || !bytes.includes('commit')) return void far.write(bytes);
      armed = false;
      near.destroy();
      far.end(bytes);
    });
    far.on('data', (bytes) => near.destroyed || near.write(bytes));
    near.on('error', () => undefined).on('close', () => far.end());
    far.on('error', () => undefined).on('close', () => near.destroy());
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  return {
    url: Object.assign(new URL(serverUrl), {
      host: `127.0.0.1:${link.address().port}`,
      pathname: name,
    }).href,
    /** The next COMMIT that moves money reaches the database, and its answer never comes back. */
    cutAfterCommit: () => void (armed = true),
    wasCut: () => !armed,
    async close() {
      link.close();
      await admin.query(`drop database ${name} with (force)`);
      await admin.end();
    },
  };
}
