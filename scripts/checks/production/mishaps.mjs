import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram } from '../../setup/programs.mjs';
import { eventually } from './processes.mjs';
import { beginUpload } from './site.mjs';

/** The server stores an upload in parts of this size. */
const PART_BYTES = 8 * 1024 * 1024;

/** An ffmpeg that reads so slowly that its worker is sure to be killed in the middle of the work. */
export function slowFfmpeg(folder) {
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'ffmpeg'),
    `#!/bin/sh\ntouch "$0.began"\nexec '${findProgram('ffmpeg')}' -readrate 0.001 "$@"\n`,
    { mode: 0o755 },
  );
  return {
    PATH: folder + delimiter + process.env.PATH,
    began: () => existsSync(join(folder, 'ffmpeg.began')),
  };
}

/** Sends a file through `a`, which is killed during one request and told to stop during the next. */
export async function uploadThroughRestart(site, [a, b], owner, footage) {
  const upload = await beginUpload(b, owner, footage.length);
  async function sendOnePart(from) {
    const patch = await upload.resume(a, from);
    const sent = from + PART_BYTES + 100_000;
    patch.sending.write(footage.subarray(from, sent));
    await eventually(async () => assert.ok((await upload.offset(b)) > from));
    return { ...patch, sent };
  }
  const first = await sendOnePart(0);
  await a.kill();
  assert.equal(await first.status, 'cut off');
  a = await site.start(['api']);
  const second = await sendOnePart(await upload.offset(b));
  const stopped = a.stop();
  await eventually(() => assert.match(a.output, /Stopping/));
  second.sending.end(footage.subarray(second.sent));
  assert.deepEqual([await second.status, await stopped], [204, 0]);
  return upload.id;
}
