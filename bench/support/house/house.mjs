// A site in production mode on a database and a mail relay of its own, and shows to put on there.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { SERVER_MAIN } from '../../../scripts/setup/build.mjs';
import { start } from '../../../scripts/setup/children.mjs';
import { createFans } from '../fans.mjs';
import { startRelay } from '../relay.mjs';
import { APP_SECRET, nextPort, startServer, until } from '../site.mjs';
import { startPostgres } from './postgres.mjs';

/** Any answer, with a status of 0 if none came. Not `fetch`, which would take the cores that the site needs. */
export function ask(url, { token, body, method = body ? 'POST' : 'GET', headers } = {}) {
  const isJson = body?.constructor === Object;
  const given = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(isJson && { 'content-type': 'application/json' }),
    ...headers,
  };
  return new Promise((resolve, reject) =>
    request(url, { method, headers: given }, resolve)
      .on('error', reject)
      .end(isJson ? JSON.stringify(body) : body),
  )
    .then(async (answer) => {
      const said = await text(answer);
      return {
        status: answer.statusCode,
        retryAfterS: Number(answer.headers['retry-after']),
        body:
          /json/.test(answer.headers['content-type']) && !answer.headers['content-encoding']
            ? JSON.parse(said)
            : said,
      };
    })
    .catch((error) => ({ status: 0, body: error.message }));
}

/** Asks again for as long as the site says that it is busy or its database away, and counts those times. */
export async function insist(url, options) {
  for (let putOff = 0; ; putOff++) {
    const answer = await ask(url, options);
    if (![0, 503].includes(answer.status) || putOff === 30) return { ...answer, putOff };
    await delay(1000 * (answer.retryAfterS || 1) * (1 + Math.random()));
  }
}

/** Does `work` for every item, so many at a time. */
export async function inLanes(lanes, items, work) {
  const left = items.entries();
  const lane = async () => {
    for (const [index, item] of left) await work(item, index);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** Gives `use` an open house, and leaves nothing behind. HOUSE_LOG names a file for the site's log. */
export async function withHouse(settings, use) {
  const undo = [];
  try {
    return await use(await openHouse(settings, (step) => undo.unshift(step)));
  } finally {
    for (const step of undo) await step();
  }
}

async function openHouse(settings, atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'houselights-house-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const postgres = await startPostgres();
  atEnd(postgres.discard);
  const relay = await startRelay(0);
  atEnd(relay.close);
  // Stands in for the exchange rates, so that nothing leaves the machine.
  const rates = createServer((_request, answer) => answer.writeHead(503).end());
  await once(rates.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => rates.close());
  const PORT = await nextPort();
  const env = {
    HOUSELIGHTS_MODE: 'production',
    APP_SECRET,
    PUBLIC_URL: `http://127.0.0.1:${PORT}`,
    DATA_DIR: folder,
    DATABASE_URL: postgres.url,
    SMTP_URL: relay.url,
    MAIL_FROM: 'site@example.test',
    TOKEN_PRICE_USD: 0.05,
    BNB_PRICE_USD: 600,
    FRANKFURTER_URL: `http://127.0.0.1:${rates.address().port}`,
    RTMP_PORT: await nextPort(),
    MEDIAMTX: 'off',
    ...settings,
  };
  const log = createWriteStream(process.env.HOUSE_LOG ?? join(folder, 'log'));
  async function startProcess(roles, more) {
    const server = await startServer([SERVER_MAIN, 'start', ...roles], { ...env, ...more }, log);
    atEnd(server.stop);
    return { ...server, url: server.url.replace('localhost', '127.0.0.1') };
  }
  const site = await startProcess([], { PORT });
  // Only what the benchmark itself inserts goes without waiting for the disk.
  const options = '-c synchronous_commit=off';
  const db = new pg.Pool({ connectionString: postgres.url, options }).on('error', () => undefined);
  atEnd(() => db.end());
  const [{ id, token }] = await createFans({ db }, 1);
  await db.query(`update users set role = 'admin' where id = $1`, [id]);

  /** The answer to a call by the admin, which must succeed. */
  async function call(path, body) {
    const answer = await insist(site.url + path, { token, body });
    if (answer.status >= 200 && answer.status < 300) return answer.body;
    throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
  }

  /** Gives the id of a show that begins in so many minutes. */
  async function announce(minutes, fields) {
    const [date, time] = new Date(Date.now() + minutes * 60_000).toISOString().split('T');
    const when = { timezone: 'UTC', date, time: time.slice(0, 5) };
    const about = { title: 'Evening Set', description: 'Songs for a benchmark.' };
    return (await call('/event/create', { ...about, ...when, ...fields }))._id;
  }

  /** A free show, on air over RTMP at a constant bitrate. The encoder does not reconnect. */
  async function goLive(kbps) {
    const clip = join(folder, `${kbps}.flv`);
    const rate = `-b:v ${kbps}k -maxrate ${kbps}k -bufsize ${kbps}k -x264-params nal-hrd=cbr`;
    const make = `-v error -f lavfi -i testsrc2=s=320x180:r=25:d=20 -c:v libx264 -preset ultrafast -pix_fmt yuv420p -g 25 ${rate}`;
    execFileSync('ffmpeg', [...make.split(' '), clip]);
    const id = await announce(5);
    const { rtmpUrl, streamKey } = await call(`/api/events/${id}/ingest`);
    const send = ['-i', clip, '-c', 'copy', '-f', 'flv', `${rtmpUrl}/${streamKey}`];
    const encoder = start('ffmpeg', ['-v', 'error', '-re', '-stream_loop', '-1', ...send], {
      stdio: ['ignore', 'ignore', 2],
    });
    const begunMs = performance.now();
    atEnd(() => encoder.kill('SIGKILL'));
    const playback = `${site.url}/api/programs/${id}/playback`;
    await until('the show', async () => {
      if (encoder.exitCode !== null) throw new Error('The encoder was refused.');
      return (await ask(playback, { token })).status === 200;
    });
    return { id, playback, encoder, begunMs };
  }

  return {
    ...site,
    folder,
    db,
    postgres,
    relay,
    token,
    call,
    announce,
    goLive,
    startProcess,
    atEnd,
  };
}
