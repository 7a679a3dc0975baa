// Scripted viewers who fetch a live show as players do, cheaply enough that thousands leave the server its core.
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';

/** Media is counted and never kept, so every socket reads into this. */
const SCRATCH = Buffer.allocUnsafe(1 << 20);
/** How far behind the end a player without parts stays, in segments. */
const PLAIN_DISTANCE = 2;

/** A socket to a port on this machine. The bytes that `onBytes` gets last only until it returns. */
export const connectLean = (port, onBytes) =>
  connect({
    host: '127.0.0.1',
    port,
    noDelay: true,
    onread: { buffer: SCRATCH, callback: (size) => void onBytes(SCRATCH.subarray(0, size)) },
  }).on('error', () => undefined);

/** One kept-alive connection. A failure is answered with status 0, and the next request opens another. */
function connectionTo(port) {
  let socket, asked;
  const finish = () => {
    const { done, status = 0, size, left, chunks, zipped } = asked ?? {};
    asked = undefined;
    done?.({
      status: left === 0 ? status : 0,
      size,
      zipped,
      body: chunks && Buffer.concat(chunks),
    });
  };
  function onBytes(bytes) {
    if (!asked) return;
    if (asked.status === undefined) {
      const end = bytes.indexOf('\r\n\r\n') + 4;
      const head = bytes.toString('latin1', 0, end);
      asked.status = Number(head.slice(9, 12));
      asked.size = asked.left = Number(/content-length: (\d+)/i.exec(head)?.[1]);
      asked.zipped = /content-encoding: gzip/i.test(head);
      bytes = bytes.subarray(end);
    }
    asked.chunks?.push(Buffer.from(bytes));
    if (!((asked.left -= bytes.length) > 0)) finish();
  }
  return {
    get: (path, keep) =>
      new Promise((done) => {
        asked = { done, chunks: keep ? [] : undefined };
        socket ??= connectLean(port, onBytes).on('close', () => ((socket = undefined), finish()));
        socket.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\naccept-encoding: gzip\r\n\r\n`);
      }),
    close: () => socket?.destroy(),
  };
}

/** A port is named only where the media is on a CDN. */
function fileAt(uri) {
  const [, port, path] = /^(?:http:[^:]+:(\d+))?(.*)/.exec(uri);
  return { port, path };
}

/** As a player that knows of parts reads it, and as one that does not. */
function parse(text) {
  const number = (tag) => Number(new RegExp(`${tag}[:=]([\\d.]+)`).exec(text)?.[1] ?? 0);
  let [sequence, index] = [number('MEDIA-SEQUENCE') + number('SKIPPED-SEGMENTS'), 0];
  const [segments, parts] = [[], []];
  for (const [, partS, part, segmentS, segment] of text.matchAll(
    /^#EXT-X-PART:DURATION=([\d.]+),URI="([^"]+)|^#EXTINF:([\d.]+),\n(.+)/gm,
  )) {
    if (part)
      parts.push({ order: sequence * 100 + index++, durationS: Number(partS), ...fileAt(part) });
    else {
      segments.push({ order: sequence++ * 100, durationS: Number(segmentS), ...fileAt(segment) });
      index = 0;
    }
  }
  const holdBackS = number('PART-HOLD-BACK');
  const plain = {
    form: 'plain',
    files: segments,
    targetS: number('TARGETDURATION'),
    distanceS: PLAIN_DISTANCE * number('TARGETDURATION'),
    init: fileAt(/MAP:URI="([^"]+)/.exec(text)[1]),
    next: text.includes('CAN-BLOCK-RELOAD') ? `&_HLS_msn=${sequence}` : '',
  };
  const next = `${plain.next}&_HLS_part=${index}`;
  const inParts = { ...plain, form: 'parts', files: parts, distanceS: holdBackS, next };
  return { plain, best: holdBackS ? inParts : plain };
}

let parsed = [];

/** All get the same bytes, so each version is read once. */
function playlistIn({ body, zipped }) {
  const known = parsed.find((one) => one.body.equals(body));
  if (known) return known.playlist;
  const playlist = parse(String(zipped ? gunzipSync(body) : body));
  parsed = [{ body, playlist }, ...parsed.slice(0, 15)];
  return playlist;
}

/**
 * Plays a media playlist until `signal`, in parts if it is given them and `reading` is not `plain`. What it
 * returns is kept up to date: a stall is a file that arrived after it should have begun to play, and a gap
 * is the time between two files.
 */
export function play(address, signal, reading = 'best') {
  const seen = { forms: new Set(), requests: 0, failed: 0, stalls: 0, playedS: 0 };
  Object.assign(seen, { files: 0, bytes: 0, gapMs: 0, targetS: 1, fedAtMs: performance.now() });
  const lists = connectionTo(address.port);
  let media;
  let [last, dryAtMs, loading] = [undefined, undefined, Promise.resolve()];

  async function get(connection, path, keep) {
    const answer = await connection.get(path, keep);
    seen.requests++;
    if (answer.status !== 200 && !signal.aborted) seen.failed++;
    return answer;
  }

  function load({ path, durationS }) {
    loading = loading.then(async () => {
      if (signal.aborted) return;
      const { status, size } = await get(media, path);
      if (status !== 200) return;
      const nowMs = performance.now();
      seen.gapMs = Math.max(seen.gapMs, nowMs - seen.fedAtMs);
      seen.fedAtMs = nowMs;
      seen.files++;
      seen.bytes += size;
      if (nowMs > dryAtMs) seen.stalls++;
      dryAtMs = Math.max(dryAtMs ?? nowMs, nowMs) + durationS * 1000;
      seen.playedS += durationS;
    });
  }

  async function follow() {
    for (let query = ''; !signal.aborted;) {
      const begunMs = performance.now();
      const before = last;
      const answer = await get(lists, address.pathname + query, true);
      const {
        form,
        files,
        targetS = 1,
        distanceS,
        init,
        next,
      } = answer.status === 200 && playlistIn(answer)[reading];
      if (files) {
        seen.forms.add(form);
        seen.targetS = targetS;
        if (last === undefined) {
          media = connectionTo(init.port ?? address.port);
          loading = get(media, init.path);
          let from = files.length;
          for (let heldS = 0; from > 0 && heldS < distanceS;) heldS += files[--from].durationS;
          last = files[from].order - 1;
        }
        // One that has fallen behind the parts skips ahead, which a viewer sees as a stall.
        if (files[0].order > last + 100) seen.stalls++;
        for (const file of files) if (file.order > last) load(file);
        last = Math.max(last, files.at(-1).order);
      }
      query = `?_HLS_skip=YES${next ?? ''}`;
      // HLS has a player ask again in half the time when a playlist brought nothing new.
      const waitMs = targetS * (files && last === before ? 500 : 1000);
      if (!next) await delay(Math.max(0, begunMs + waitMs - performance.now()));
    }
    await loading;
    for (const connection of [lists, media]) connection?.close();
  }

  return Object.assign(seen, { stopped: follow() });
}
