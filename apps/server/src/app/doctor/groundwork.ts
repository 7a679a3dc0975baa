import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { access, constants, mkdir, statfs } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { openPool, readRelay } from '../../accounts/mail';
import { findFfmpeg } from '../../video/media';
import {
  connect,
  createLog,
  readMigrations,
  type Config,
  type SqlClient,
} from '../../platform/platform';
import { openStorage, readStored, type MediaStorage } from '../../platform/storage';
import { fail, off, ok, warn, type Check, type Finding } from './finding';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const OLDEST_POSTGRES = 15;
const LOW_DISK_GB = 5;

/** What the settings alone say of the address, given that the site answers there. */
export function judgeAddress({ publicUrl, mode, trustedProxies }: Config): Finding {
  const { protocol, hostname } = new URL(publicUrl);
  if (mode === 'production' && protocol !== 'https:') {
    const unsafe = `${publicUrl} is not HTTPS. Put a TLS proxy in front, and set PUBLIC_URL to its address.`;
    return LOOPBACK.includes(hostname) ? warn(unsafe) : fail(unsafe);
  }
  return protocol === 'https:' && trustedProxies.length === 0
    ? warn(
        'All visitors seem to come from the proxy, and share one rate limit. Set TRUSTED_PROXIES.',
      )
    : ok(`Links in mail lead to ${publicUrl}.`);
}

export const address: Check = {
  name: 'address',
  mend: 'Start the site, and point PUBLIC_URL’s name and a proxy with a valid certificate at it.',
  async run(config) {
    const { publicUrl } = config;
    const judged = judgeAddress(config);
    if (judged.state === 'fail') return judged;
    const answer = await fetch(`${publicUrl}/api/site`, { redirect: 'manual' });
    const { data } = (await answer.json().catch(() => ({}))) as { data?: { url?: string } };
    if (!data?.url)
      throw new Error(`${publicUrl} answers ${answer.status}, and not as Houselights does`);
    if (data.url !== publicUrl)
      return fail(`The site there calls itself ${data.url}. Restart it with these settings.`);
    return judged.state === 'ok' ? ok(`${publicUrl} answers.`) : judged;
  },
};

async function examineDatabase(client: SqlClient): Promise<Finding> {
  const one = async <T>(query: string): Promise<T> =>
    ((await client.query(`select (${query}) as it`)).rows[0] as { it: T }).it;
  const version = await one<number>(`current_setting('server_version_num')::int / 10000`);
  if (version < OLDEST_POSTGRES)
    return fail(`This is PostgreSQL ${version}. Upgrade to ${OLDEST_POSTGRES} or later.`);
  if (await one(`current_setting('server_encoding') <> 'UTF8'`))
    return fail('It cannot hold every name. Create it again with `createdb -E UTF8`.');
  if (await one(`pg_is_in_recovery()`))
    return fail('This is a read-only standby. Point DATABASE_URL at the primary.');
  if (await one(`not exists (select from pg_available_extensions where name = 'pg_trgm')`)) {
    return fail('Search needs the pg_trgm extension. Install PostgreSQL’s contrib package.');
  }
  if (await one(`not has_database_privilege(current_database(), 'create')`))
    return fail('This user cannot create tables. Make it the database’s owner.');
  const applied = (await one(`to_regclass('migrations') is null`))
    ? 0
    : await one<number>('select count(*)::int from migrations');
  const behind = readMigrations().length - applied;
  if (behind < 0) return fail('A newer Houselights has run on it. Upgrade this one.');
  if (applied === 0 || (await one(`not exists (select from users where role = 'admin')`)))
    return warn('There is no admin yet. Run `houselights create-admin`.');
  return behind > 0
    ? warn(`${behind} migrations wait for the next start.`)
    : ok(`PostgreSQL ${version}, up to date.`);
}

export const database: Check = {
  name: 'database',
  mend: 'Check DATABASE_URL.',
  async run(config) {
    if (!config.databaseUrl) return off('The demo’s embedded one. Production needs DATABASE_URL.');
    const connection = await connect(config, createLog(config));
    return examineDatabase(connection).finally(() => connection.close());
  },
};

/** Stores a small file under a picture's name for as long as `examine` takes. */
async function withProbe(
  config: Config,
  examine: (storage: MediaStorage, key: string) => Promise<Finding>,
): Promise<Finding> {
  const storage = await openStorage(config);
  const folder = `images/${randomUUID()}`;
  const key = `${folder}/1.webp`;
  await storage.put(key, key);
  return examine(storage, key).finally(() => storage.remove(folder));
}

export const storage: Check = {
  name: 'storage',
  mend: 'Check the S3 settings, or DATA_DIR. The bucket must exist, and the key must read, write, list and delete.',
  run: (config) =>
    withProbe(config, async (storage, key) => {
      if ((await text(await readStored(storage, key))) !== key)
        throw new Error('A file came back changed');
      const { S3_BUCKET } = config.env;
      return ok(
        S3_BUCKET
          ? `The bucket ${S3_BUCKET} takes files.`
          : `A folder in ${config.dataDir}, which every process must share.`,
      );
    }),
};

export const cdn: Check = {
  name: 'CDN',
  mend: 'MEDIA_URL must pass /media/ on to the running site, with its headers.',
  async run(config) {
    if (!config.mediaUrl) return off('The site serves media itself. MEDIA_URL names a CDN.');
    return withProbe(config, async (_storage, key) => {
      const answer = await fetch(`${config.mediaUrl}/media/${key}`, { redirect: 'manual' });
      if ((await answer.text()) !== key)
        throw new Error(
          `A picture came back with status ${answer.status}, and not as it is stored`,
        );
      if (!answer.headers.has('access-control-allow-origin'))
        throw new Error('It drops Access-Control-Allow-Origin');
      return ok(`${config.mediaUrl} serves the site’s media.`);
    });
  },
};

export const disk: Check = {
  name: 'disk',
  mend: 'Set DATA_DIR to a folder that this user can write.',
  async run({ dataDir }) {
    await mkdir(dataDir, { recursive: true });
    await access(dataDir, constants.W_OK);
    const { bavail, bsize } = await statfs(dataDir);
    const freeGb = (bavail * bsize) / 1e9;
    const room = `${freeGb.toFixed(1)} GB free in ${dataDir}.`;
    return freeGb < LOW_DISK_GB
      ? warn(`${room} Transcoding needs about three times an upload’s size.`)
      : ok(room);
  },
};

export const mail: Check = {
  name: 'mail',
  mend: 'Check the host, port, user and password in SMTP_URL; smtps:// is for port 465.',
  async run({ env, mode }) {
    const relay = readRelay(env);
    if (!relay)
      return mode === 'demo'
        ? off('It goes to the demo’s inbox.')
        : fail('Accounts are confirmed by mail. Set SMTP_URL.');
    const pool = openPool(relay, 1);
    await pool.verify().finally(() => pool.close());
    return ok(`${relay.url.host} lets the site in.`);
  },
};

export const ffmpeg: Check = {
  name: 'ffmpeg',
  mend: 'Install a full build of ffmpeg, such as Debian’s.',
  async run({ env }) {
    const found = findFfmpeg(env);
    if (!found) throw new Error('ffmpeg and ffprobe are not both on the PATH');
    const { stdout } = await promisify(execFile)(found.paths.ffmpeg, ['-hide_banner', '-encoders']);
    if (!stdout.includes(' libx264 ')) throw new Error('This ffmpeg has no libx264');
    return ok(found.paths.ffmpeg);
  },
};
