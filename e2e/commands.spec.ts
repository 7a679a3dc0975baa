import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { freePort } from '../scripts/setup/freePort.mjs';
import { SERVER_MAIN } from './support/site';
import { expect, test } from './support/test';

const run = (program, args, settings = {}) =>
  new Promise((resolve) => {
    const env = { PATH: process.env.PATH, ...settings };
    execFile(program, args, { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const houselights = (args, settings) => run(process.execPath, [SERVER_MAIN, ...args], settings);

test('a busy port and a data folder in use each get a clear message', async ({ baseURL }, info) => {
  const { port } = new URL(baseURL);
  const busyPort = await houselights(['start'], { PORT: port, DATA_DIR: info.outputPath('data') });
  expect(busyPort).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is in use.`),
  });

  const sameFolder = await houselights(['start'], {
    PORT: String(await freePort()),
    DATA_DIR: process.env.E2E_DATA_DIR ?? '.data',
  });
  expect(sameFolder).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already running on the data folder'),
  });
});

test('a clip uploaded with the CLI is on the site, and a PDF is refused with the cause', async ({
  baseURL,
  request,
}, info) => {
  const [clip, pdf] = [info.outputPath('clip.mp4'), info.outputPath('not-a-clip.mp4')];
  await run('ffmpeg', [
    '-f',
    'lavfi',
    '-i',
    'gradients=s=320x180:d=2',
    '-pix_fmt',
    'yuv420p',
    clip,
  ]);
  writeFileSync(pdf, '%PDF-1.7\n'.repeat(100));
  const upload = (file) =>
    houselights([
      'upload',
      file,
      '--title',
      'From the CLI',
      '--url',
      baseURL,
      '--email',
      'artist@example.com',
      '--password',
      'houselights',
    ]);

  const { code, stdout } = await upload(clip);
  expect(code).toBe(0);
  const { _id } = JSON.parse(stdout.trim().split('\n').at(-1));
  expect((await (await request.get(`/api/videos/${_id}`)).json()).data).toMatchObject({
    title: 'From the CLI',
    access: 'free',
  });
  expect(await upload(pdf)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/PDF|not a video/i),
  });
});
