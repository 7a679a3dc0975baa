// An operator's folder, and a visitor's calls.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { SERVER_MAIN } from '../../setup/build.mjs';
import { freePort } from '../../setup/freePort.mjs';
import { launch, succeeded, whenReady } from './processes.mjs';

export function siteIn(cwd) {
  mkdirSync(cwd);
  // Each process has a data folder of its own, as on a machine of its own.
  const command = (args, env) =>
    launch(`houselights ${args.slice(0, 2).join(' ')}`, process.execPath, [SERVER_MAIN, ...args], {
      cwd,
      env: { PATH: process.env.PATH, DATA_DIR: mkdtempSync(join(cwd, 'data-')), ...env },
    });
  return {
    run(args, input) {
      const program = command(args);
      program.stdin.end(input);
      return succeeded(program);
    },
    /** Edits the settings file as an operator would. */
    set(settings) {
      const path = join(cwd, 'houselights.env');
      const kept = readFileSync(path, 'utf8')
        .split('\n')
        .filter((line) => !(line.split('=')[0] in settings));
      writeFileSync(
        path,
        [...kept, ...Object.entries(settings).map((pair) => pair.join('='))].join('\n'),
      );
    },
    async start(roles, env = {}) {
      const PORT = env.PORT ?? (await freePort());
      return whenReady(command(['start', ...roles], { ...env, PORT }), `http://127.0.0.1:${PORT}`);
    },
  };
}

export function send({ url }, path, { as, body, headers, method = body ? 'POST' : 'GET' } = {}) {
  const isJson = body?.constructor === Object;
  return fetch(url + path, {
    method,
    headers: {
      ...(as && { authorization: `Bearer ${as}` }),
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
  });
}

/** The answer of a call that must succeed. */
export async function call(api, path, options) {
  const answer = await send(api, path, options);
  const text = await answer.text();
  assert.ok(answer.ok, `${path} answered ${answer.status}: ${text}`);
  const parsed = text ? JSON.parse(text) : {};
  return parsed.data ?? parsed;
}

export async function logIn(api, { email, password }) {
  return (
    await call(api, '/auth/log-in', { body: { emailOrName: email, password, remember: true } })
  ).accessToken;
}

const TUS = { 'tus-resumable': '1.0.0' };

export async function beginUpload(api, as, length) {
  const { headers } = await send(api, '/api/uploads', {
    as,
    method: 'POST',
    headers: { ...TUS, 'upload-length': length },
  });
  const path = headers.get('location');
  return {
    id: path.split('/').at(-1),
    offset: async (on) =>
      Number(
        (await send(on, path, { as, method: 'HEAD', headers: TUS })).headers.get('upload-offset'),
      ),
    /** A request for the rest of the file, which the test writes at its own pace. */
    async resume(on, offset) {
      const sending = request(on.url + path, {
        method: 'PATCH',
        headers: {
          ...TUS,
          authorization: `Bearer ${as}`,
          'content-type': 'application/offset+octet-stream',
          'upload-offset': offset,
          'content-length': length - offset,
        },
      });
      const status = once(sending, 'response').then(
        ([answer]) => answer.resume().statusCode,
        () => 'cut off',
      );
      return { sending: sending.on('error', () => undefined), status };
    },
  };
}

/** Follows a playback address as a player does, with playlists from `api`. Gives the first rendition's files. */
export async function watch(api, path, as) {
  const master = new URL(new URL((await call(api, path, { as })).url).pathname, api.url);
  const read = async (url) => {
    const answer = await fetch(url);
    assert.equal(answer.status, 200, String(url));
    return Buffer.from(await answer.arrayBuffer());
  };
  const named = (playlist) => String(playlist).match(/^[^#\n].*|(?<=URI=")[^"]+/gm);
  const addresses = named(await read(new URL(named(await read(master))[0], master))).map(
    (name) => new URL(name, master),
  );
  return { addresses, bytes: Buffer.concat(await Promise.all(addresses.map(read))) };
}

/** Decodes footage, and gives its number of frames. */
export async function framesIn(bytes) {
  const args =
    '-v error -count_frames -select_streams v -show_entries stream=nb_read_frames -of csv=p=0 -';
  const probe = launch('ffprobe', 'ffprobe', args.split(' '));
  probe.stdin.end(bytes);
  return Number.parseInt(await succeeded(probe), 10);
}
