import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { SERVER_MAIN } from '../../scripts/setup/build.mjs';
import { say, start } from '../../scripts/setup/children.mjs';
import { freePort } from '../../scripts/setup/freePort.mjs';
import { copyOf, discard, hasPostgres, prepared } from './copies.mjs';

export const APP_SECRET = 'a secret for benchmarks and nothing else';
const FREE_CLIP = 'Velvet Hours: Live at the Lantern';
const PATIENCE_MS = 300_000;

const [firstPort, lastPort] = process.env.BENCH_PORTS?.split('-').map(Number) ?? [];
let portsTaken = 0;
export const nextPort = async () =>
  firstPort ? firstPort + (portsTaken++ % (lastPort - firstPort + 1)) : freePort();

export async function until(what, check) {
  for (const begun = Date.now(); Date.now() - begun < PATIENCE_MS; await delay(200)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Starts a Node program on a port of its own, and waits until it says that it is running. What it says later goes to `log`. */
export async function startServer(args, env, log = process.stderr) {
  const PORT = env.PORT ?? (await nextPort());
  // None of the caller's settings may reach it: they could name a real database or mail server.
  const cleared = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  const { PATH, WEB_DIR, NODE_OPTIONS } = process.env;
  const child = start('node', args, {
    cwd: env.DATA_DIR,
    stdio: ['ignore', 'pipe', 2],
    env: { ...cleared, PATH, WEB_DIR, NODE_OPTIONS, NODE_ENV: 'production', PORT, ...env },
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (text) =>
    output.includes('is running at') ? log.write(text) : (output += text),
  );
  await until('a server', () => {
    if (child.exitCode !== null) throw new Error(`A server did not start.\n${output}`);
    return output.includes('is running at');
  });
  return {
    url: `http://localhost:${PORT}`,
    pid: child.pid,
    /** Resident memory in megabytes. */
    memoryMb: () =>
      (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6,
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

async function serve({ dataDir, databaseUrl }, settings) {
  const env = {
    APP_SECRET,
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl,
    DEMO_CLIPS: 'few',
    DEMO_CHAIN: false,
    MAX_STREAMS: 1000,
    RTMP_PORT: await nextPort(),
    ...settings,
  };
  const server = await startServer([SERVER_MAIN, 'start'], env);

  /** The JSON answer to a call, which must succeed. With a body it is a POST. */
  async function call(path, { token, body, headers } = {}) {
    const answer = await fetch(server.url + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${text}`);
    return text && JSON.parse(text);
  }

  return {
    ...server,
    env,
    call,
    /** The access token of one of the demo's accounts. */
    logIn: async (name) =>
      (
        await call('/auth/log-in', {
          body: { emailOrName: `${name}@example.com`, password: 'houselights' },
        })
      ).data.accessToken,
    freeClip: async () =>
      (await call(`/api/search?q=${FREE_CLIP}`)).data.find(({ title }) => title === FREE_CLIP),
  };
}

/** The demo's data, with its clips rendered. */
export const demoData = () =>
  prepared('demo', undefined, async (data) => {
    say('Seeding the demo');
    const site = await serve(data);
    const token = await site.logIn('subscriber');
    const { data: videos } = await site.call('/api/videos?limit=100');
    const { data: shows } = await site.call('/api/programs');
    const paths = [
      ...videos
        .filter(({ access }) => access !== 'paid')
        .map(({ _id }) => `/api/videos/${_id}/playback`),
      ...shows
        .filter(({ state }) => state === 'live')
        .map(({ _id }) => `/api/programs/${_id}/playback`),
    ];
    for (const path of paths)
      await until('the demo’s clips', () => site.call(path, { token }).catch(() => null));
    // What is left unfinished would be taken up again in the middle of each benchmark.
    if (hasPostgres) {
      const db = new pg.Pool({ connectionString: data.databaseUrl });
      const left = `select from pgboss.job where name like 'media-%' and state < 'completed'`;
      await until('the other renditions', async () => (await db.query(left)).rowCount === 0);
      await db.end();
    }
    await site.stop();
  });

/** The demo with its pictures at full size. With no ffmpeg on the PATH it spends nothing on clips. */
export const FULL_PICTURES = { DEMO_CLIPS: 'all', PATH: '' };
export const fullPictureData = () =>
  prepared('pictures', undefined, async (data) => {
    say('Seeding the demo with full-size pictures');
    await (await serve(data, FULL_PICTURES)).stop();
  });

/** The built server on its own copy of `data`, the demo's by default: on PostgreSQL when DATABASE_URL is set. */
export async function startSite({ postgres = false, env, data } = {}) {
  if (postgres && !hasPostgres) throw new Error('it needs DATABASE_URL');
  const copy = await copyOf(data ?? (await demoData()));
  const site = await serve(copy, env);
  const db = hasPostgres
    ? new pg.Pool({ connectionString: copy.databaseUrl }).on('error', () => undefined)
    : undefined;
  async function stop() {
    await Promise.all([site.stop(), db?.end()]);
    await discard(copy);
  }
  return { ...site, db, stop };
}
